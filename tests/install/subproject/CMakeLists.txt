cmake_minimum_required(VERSION 3.16)
project(subproject C)

include(FetchContent)
FetchContent_Declare(snisnet SOURCE_DIR "${CHECKOUT}")
FetchContent_MakeAvailable(snisnet)

foreach(linkage shared static)
  add_executable(${linkage} ../consumer/main.c)
  target_link_libraries(${linkage} PRIVATE snisnet::${linkage})
endforeach()
