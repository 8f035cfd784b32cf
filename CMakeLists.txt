# For add_subdirectory and FetchContent: builds the libraries with Cargo, and gives the targets
# snisnet::shared and snisnet::static, as find_package(snisnet) does. See docs/install.md.

cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(snisnet VERSION ${version} LANGUAGES C)

option(SNISNET_COMPAT "Export the original game's unprefixed functions (Unix only)" ON)
set(SNISNET_PROFILE release CACHE STRING "Cargo's profile: release, or dev")
set(SNISNET_TARGET "" CACHE STRING "A Rust target triple, to cross-compile")

find_program(SNISNET_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin")
find_program(SNISNET_RUSTC rustc PATHS "$ENV{HOME}/.cargo/bin")
if(NOT SNISNET_CARGO OR NOT SNISNET_RUSTC)
  file(READ packaging/get-rust.txt advice)
  message(FATAL_ERROR "snisnet is built with Rust, and cargo or rustc is not on PATH.\n${advice}")
elseif(CMAKE_CROSSCOMPILING AND NOT SNISNET_TARGET)
  message(FATAL_ERROR "To cross-compile snisnet, set SNISNET_TARGET to a Rust target triple")
endif()

set(target "")
set(compilers "")
if(SNISNET_TARGET)
  set(target --target ${SNISNET_TARGET})
endif()
# For MSVC, rustc finds the linker by itself.
if(SNISNET_TARGET AND NOT MSVC)
  set(compilers "TARGET_CC=${CMAKE_C_COMPILER}")
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${SNISNET_TARGET}_LINKER" linker)
  string(TOUPPER ${linker} linker)
  list(APPEND compilers "${linker}=${CMAKE_C_COMPILER}")
endif()

string(REGEX REPLACE "^dev$" debug folder ${SNISNET_PROFILE})
set(built "${PROJECT_BINARY_DIR}/cargo/${SNISNET_TARGET}/${folder}")
if(WIN32)
  if(MSVC)
    set(archive "${built}/snisnet.lib")
    set(import_library "${built}/snisnet.dll.lib")
  else()
    set(archive "${built}/libsnisnet.a")
    set(import_library "${built}/libsnisnet.dll.a")
  endif()
  set(shared "${built}/snisnet.dll")
  set(naming IMPORTED_IMPLIB "${import_library}")
  set(finish "")
  # There may be no sh to ask rustc with.
  set(system_libs kernel32 ntdll userenv ws2_32 dbghelp)
else()
  if(APPLE)
    set(shared_file libsnisnet.${PROJECT_VERSION_MAJOR}.dylib)
    set(naming IMPORTED_SONAME @rpath/${shared_file})
  else()
    set(shared_file libsnisnet.so.${PROJECT_VERSION_MAJOR})
    set(naming IMPORTED_SONAME ${shared_file})
  endif()
  set(shared "${PROJECT_BINARY_DIR}/${shared_file}")
  set(archive "${PROJECT_BINARY_DIR}/libsnisnet.a")
  set(import_library "")
  set(unnumbered "${built}/libsnisnet${CMAKE_SHARED_LIBRARY_SUFFIX}")
  set(finish
    COMMAND ${CMAKE_COMMAND} -E copy_if_different "${unnumbered}" "${shared}"
    COMMAND sh packaging/seal.sh "${unnumbered}" "${built}/libsnisnet.a" "${archive}"
      "${CMAKE_C_COMPILER}")

  execute_process(
    COMMAND sh packaging/system-libs.sh "${SNISNET_RUSTC}" ${target}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE system_libs
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "rustc cannot build for this target")
  endif()
  separate_arguments(system_libs UNIX_COMMAND "${system_libs}")
endif()

# Cargo knows what is out of date, so it runs every time.
add_custom_target(snisnet_libraries
  COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS "RUSTC=${SNISNET_RUSTC}" ${compilers}
    "${SNISNET_CARGO}" build --locked --lib --profile ${SNISNET_PROFILE} ${target}
    --target-dir "${PROJECT_BINARY_DIR}/cargo"
    --no-default-features --features=$<$<AND:$<BOOL:${SNISNET_COMPAT}>,$<BOOL:${UNIX}>>:compat>
  ${finish}
  BYPRODUCTS "${shared}" "${archive}" ${import_library}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

add_library(snisnet::shared SHARED IMPORTED GLOBAL)
set_target_properties(snisnet::shared PROPERTIES IMPORTED_LOCATION "${shared}" ${naming})

add_library(snisnet::static STATIC IMPORTED GLOBAL)
set_target_properties(snisnet::static PROPERTIES
  IMPORTED_LOCATION "${archive}"
  INTERFACE_LINK_LIBRARIES "${system_libs}")

foreach(library snisnet::shared snisnet::static)
  target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  add_dependencies(${library} snisnet_libraries)
endforeach()
