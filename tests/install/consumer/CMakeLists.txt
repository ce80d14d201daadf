cmake_minimum_required(VERSION 3.25)
project(Consumer CXX)

if(GRIDBOX_URL)
  include(FetchContent)
  FetchContent_Declare(Gridbox GIT_REPOSITORY "${GRIDBOX_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Gridbox)
else()
  find_package(Gridbox 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Gridbox::solver)
