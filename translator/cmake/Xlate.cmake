# Translates a target's CUDA sources into the build tree, each time that it is built.
#
#   xlate_translate(<target> TO hip|sycl [ROOT <folder>] [OPTIONS <option of `xlate convert`>...])
#
# Call it after the target has its sources, include directories and libraries, in the folder that
# made it. Only files under ROOT, by default the project's source folder, are translated.

include_guard(GLOBAL)
if(CMAKE_VERSION VERSION_LESS 3.21)
  message(FATAL_ERROR "Xlate.cmake needs CMake 3.21 or later")
endif()
cmake_policy(VERSION 3.21)

include("${CMAKE_CURRENT_LIST_DIR}/XlateFiles.cmake")
# The hint is the `bin` of the Python environment that holds this file.
find_program(XLATE_EXECUTABLE xlate HINTS "${CMAKE_CURRENT_LIST_DIR}/../../../../../bin" REQUIRED)

function(xlate_translate target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TO;ROOT" "OPTIONS")
  if(NOT arg_TO MATCHES "^(hip|sycl)$" OR arg_UNPARSED_ARGUMENTS OR NOT TARGET ${target})
    message(FATAL_ERROR
      "Usage: xlate_translate(<target> TO hip|sycl [ROOT <folder>] [OPTIONS <option>...])")
  endif()
  if(arg_TO STREQUAL "hip" AND NOT CMAKE_HIP_COMPILER_LOADED)
    message(FATAL_ERROR "xlate_translate(${target} TO hip) needs enable_language(HIP) first")
  endif()
  if(NOT arg_ROOT)
    set(arg_ROOT "${PROJECT_SOURCE_DIR}")
  endif()
  get_filename_component(root "${arg_ROOT}" ABSOLUTE)
  set(work "${CMAKE_CURRENT_BINARY_DIR}/xlate-${target}")
  set(out "${work}/${arg_TO}")

  _xlate_take_sources(${target} "${root}" "${out}" ${arg_TO} sources)
  _xlate_include_folders(${target} "${root}" folders)
  _xlate_with_included("${root}" "${sources}" "${folders}" files)

  # The translated headers hide the originals.
  foreach(folder IN LISTS folders)
    file(RELATIVE_PATH name "${root}" "${folder}")
    file(MAKE_DIRECTORY "${out}/${name}")
    list(APPEND mirrors "$<BUILD_INTERFACE:${out}/${name}>")
  endforeach()
  target_include_directories(${target} BEFORE PUBLIC ${mirrors} "$<BUILD_INTERFACE:${out}>")

  # Ninja must know every output. A build that finds other includes rewrites this list, and so has
  # the next one configure again.
  _xlate_write_if_changed("${work}/files.txt" "${files}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${work}/files.txt")
  foreach(file IN LISTS files)
    _xlate_output_of("${file}" "${root}" "${out}" ${arg_TO} "${sources}" output)
    list(APPEND outputs "${output}")
  endforeach()

  set(command "${XLATE_EXECUTABLE}" convert . --to ${arg_TO} -o "${out}" --force --no-gitignore
      ${arg_OPTIONS})
  # xlate would look for its configuration from the build tree, not from the sources.
  if(NOT arg_OPTIONS MATCHES "--config|--isolated")
    if(EXISTS "${root}/xlate.toml")
      list(APPEND command --config "${root}/xlate.toml")
    else()
      list(APPEND command --isolated)
    endif()
  endif()
  set(settings "")
  foreach(name root work sources folders command)
    string(APPEND settings "set(${name} [==[${${name}}]==])\n")
  endforeach()
  _xlate_write_if_changed("${work}/settings.cmake" "${settings}")
  add_custom_target(${target}_xlate
    COMMAND "${CMAKE_COMMAND}" "-Dwork=${work}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/XlateRun.cmake"
    BYPRODUCTS ${outputs} "${work}/done.txt"
    COMMENT "Checking the translation of ${target}"
    VERBATIM)
  add_dependencies(${target} ${target}_xlate)
  cmake_language(CALL _xlate_compile_as_${arg_TO} ${target})
endfunction()

# Puts the translations in place of the target's sources, and gives the originals.
function(_xlate_take_sources target root out to result)
  get_target_property(listed ${target} SOURCES)
  set(taken "")
  set(new "")
  foreach(source IN LISTS listed)
    get_filename_component(path "${source}" ABSOLUTE)
    cmake_path(IS_PREFIX root "${path}" is_inside)
    get_source_file_property(is_generated "${source}" GENERATED)
    set(is_code FALSE)
    if(source MATCHES "\\.(cuh?|c|cc|cpp|cxx|h|hh|hpp|hxx|inl)$")
      set(is_code TRUE)
    endif()
    if(NOT is_code OR NOT is_inside OR is_generated)
      if(source MATCHES "\\.cu($|>)")
        message(FATAL_ERROR "xlate_translate(${target}): ${source} must be a plain file under ${root}")
      endif()
      list(APPEND new "${source}")
      continue()
    endif()
    _xlate_output_of("${path}" "${root}" "${out}" ${to} "${path}" output)
    foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS COMPILE_FLAGS HEADER_FILE_ONLY)
      get_property(value SOURCE "${source}" PROPERTY ${property})
      set_property(SOURCE "${output}" PROPERTY ${property} ${value})
    endforeach()
    get_source_file_property(language "${source}" LANGUAGE)
    if(to STREQUAL "hip" AND (source MATCHES "\\.cu$" OR language STREQUAL "CUDA"))
      set_property(SOURCE "${output}" PROPERTY LANGUAGE HIP)
    endif()
    list(APPEND taken "${path}")
    list(APPEND new "${output}")
  endforeach()
  if(NOT taken)
    message(FATAL_ERROR "xlate_translate(${target}): it has no source under ${root}")
  endif()
  set_property(TARGET ${target} PROPERTY SOURCES ${new})
  set(${result} "${taken}" PARENT_SCOPE)
endfunction()

# The include directories under the root: the target's, and those of the libraries that it links.
function(_xlate_include_folders target root result)
  get_property(listed TARGET ${target} PROPERTY INCLUDE_DIRECTORIES)
  get_property(pending TARGET ${target} PROPERTY LINK_LIBRARIES)
  set(seen "")
  while(pending)
    list(POP_FRONT pending library)
    if(TARGET "${library}" AND NOT library IN_LIST seen)
      list(APPEND seen ${library})
      get_property(more TARGET ${library} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
      get_property(next TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES)
      list(APPEND listed ${more})
      list(APPEND pending ${next})
    endif()
  endwhile()
  set(folders "")
  foreach(folder IN LISTS listed)
    string(REGEX REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1" folder "${folder}")
    cmake_path(IS_PREFIX root "${folder}" NORMALIZE is_inside)
    if(is_inside AND NOT folder MATCHES "/xlate-[^/]+/(hip|sycl)(/|$)")
      get_filename_component(folder "${folder}" ABSOLUTE)
      list(APPEND folders "${folder}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set(${result} "${folders}" PARENT_SCOPE)
endfunction()

function(_xlate_compile_as_hip target)
  find_package(hip REQUIRED)
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
  target_compile_features(${target} PRIVATE cxx_std_17 hip_std_17)
  # With no build type, clang would leave the kernels unoptimised.
  target_compile_options(${target} PRIVATE
    "$<$<AND:$<COMPILE_LANGUAGE:HIP>,$<CONFIG:>>:SHELL:-Xarch_device -O3>")
endfunction()

function(_xlate_compile_as_sycl target)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "IntelLLVM")
    message(FATAL_ERROR
      "xlate_translate(${target} TO sycl) needs DPC++: configure with -DCMAKE_CXX_COMPILER=icpx")
  endif()
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:-fsycl;-fp-model=precise;-fno-strict-aliasing;-fno-sycl-id-queries-fit-in-int>")
  target_link_options(${target} PUBLIC -fsycl)
endfunction()
