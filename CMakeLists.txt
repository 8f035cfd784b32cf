# For add_subdirectory and FetchContent: builds the libraries with Cargo, and gives the targets
# snisnet::shared and snisnet::static, as find_package(snisnet) does. See docs/building.md.

cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(snisnet VERSION ${version} LANGUAGES C)

option(SNISNET_COMPAT "Export the original game's unprefixed functions" ON)
set(SNISNET_PROFILE release CACHE STRING "Cargo's profile: release, or dev")
set(SNISNET_TARGET "" CACHE STRING "A Rust target triple, to cross-compile")

find_program(SNISNET_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
find_program(SNISNET_RUSTC rustc HINTS "$ENV{HOME}/.cargo/bin")
if(NOT SNISNET_CARGO OR NOT SNISNET_RUSTC)
  message(FATAL_ERROR "snisnet is built with Rust, and cargo or rustc is not on PATH")
elseif(NOT UNIX)
  message(FATAL_ERROR "snisnet can be built through CMake only for Unix")
elseif(CMAKE_CROSSCOMPILING AND NOT SNISNET_TARGET)
  message(FATAL_ERROR "To cross-compile snisnet, set SNISNET_TARGET to a Rust target triple")
endif()

set(target "")
set(compilers "")
if(SNISNET_TARGET)
  set(target --target ${SNISNET_TARGET})
  set(compilers "TARGET_CC=${CMAKE_C_COMPILER}")
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${SNISNET_TARGET}_LINKER" linker)
  string(TOUPPER ${linker} linker)
  list(APPEND compilers "${linker}=${CMAKE_C_COMPILER}")
endif()

string(REGEX REPLACE "^dev$" debug folder ${SNISNET_PROFILE})
set(built "${PROJECT_BINARY_DIR}/cargo/${SNISNET_TARGET}/${folder}")
set(shared "${built}/libsnisnet${CMAKE_SHARED_LIBRARY_SUFFIX}")
if(APPLE)
  set(shared_file libsnisnet.${PROJECT_VERSION_MAJOR}.dylib)
  set(soname @rpath/${shared_file})
else()
  set(shared_file libsnisnet.so.${PROJECT_VERSION_MAJOR})
  set(soname ${shared_file})
endif()

# Cargo knows what is out of date, so it runs every time.
add_custom_target(snisnet_libraries
  COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS "RUSTC=${SNISNET_RUSTC}" ${compilers}
    "${SNISNET_CARGO}" build --locked --lib --profile ${SNISNET_PROFILE} ${target}
    --target-dir "${PROJECT_BINARY_DIR}/cargo"
    --no-default-features --features=$<$<BOOL:${SNISNET_COMPAT}>:compat>
  COMMAND ${CMAKE_COMMAND} -E copy_if_different "${shared}" "${PROJECT_BINARY_DIR}/${shared_file}"
  COMMAND sh packaging/seal.sh "${shared}" "${built}/libsnisnet.a"
    "${PROJECT_BINARY_DIR}/libsnisnet.a" "${CMAKE_C_COMPILER}"
  BYPRODUCTS "${PROJECT_BINARY_DIR}/${shared_file}" "${PROJECT_BINARY_DIR}/libsnisnet.a"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

execute_process(
  COMMAND sh packaging/system-libs.sh "${SNISNET_RUSTC}" ${target}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  OUTPUT_VARIABLE system_libs
  RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "rustc cannot build for this target")
endif()
separate_arguments(system_libs UNIX_COMMAND "${system_libs}")

add_library(snisnet::shared SHARED IMPORTED GLOBAL)
set_target_properties(snisnet::shared PROPERTIES
  IMPORTED_LOCATION "${PROJECT_BINARY_DIR}/${shared_file}"
  IMPORTED_SONAME "${soname}")

add_library(snisnet::static STATIC IMPORTED GLOBAL)
set_target_properties(snisnet::static PROPERTIES
  IMPORTED_LOCATION "${PROJECT_BINARY_DIR}/libsnisnet.a"
  INTERFACE_LINK_LIBRARIES "${system_libs}")

foreach(library snisnet::shared snisnet::static)
  target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  add_dependencies(${library} snisnet_libraries)
endforeach()
