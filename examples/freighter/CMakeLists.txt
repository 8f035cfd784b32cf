cmake_minimum_required(VERSION 3.16)
project(freighter CXX)

find_package(snisnet 1.1 REQUIRED)

add_executable(freighter main.cpp demo.cpp harbour.cpp station.cpp)
target_compile_features(freighter PRIVATE cxx_std_17)
target_link_libraries(freighter PRIVATE snisnet::shared) # or snisnet::static
