# The code that every game uses: this folder, host/ and progress/.
gridbox_core_library(gridbox_common
  base64.cpp date.cpp json.cpp message.cpp nickname.cpp phrase.cpp query.cpp text.cpp
  text_file.cpp
  ../host/challenge_link.cpp ../host/challenge_log.cpp ../host/migration.cpp ../host/record.cpp
  ../progress/calendar.cpp ../progress/daily_results.cpp ../progress/game_log.cpp
  ../progress/merge.cpp ../progress/migrations.cpp ../progress/packing.cpp ../progress/trend.cpp
  HOT packed_digits.cpp packed_numbers.cpp)
