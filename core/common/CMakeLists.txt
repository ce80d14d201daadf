gridbox_core_library(gridbox_common
  base64.cpp diary.cpp json.cpp message.cpp query.cpp text.cpp text_file.cpp ../host/record.cpp)
