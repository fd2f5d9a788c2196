# What `cmake --install` installs. The folders are fixed, because the program looks in ../lib/barrierlab.

set_target_properties(barrierlab barrierlab-worker scene_module PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS barrierlab DESTINATION bin)
install(TARGETS barrierlab-worker scene_module DESTINATION lib/barrierlab)
install(FILES LICENSE DESTINATION share/licenses/barrierlab)
install(FILES resources/fonts/LICENSE DESTINATION share/licenses/barrierlab RENAME LICENSE.LiberationSans)

block()
  set(id org.barrierlab.BarrierLab)
  set(sources ${PROJECT_SOURCE_DIR}/packaging/desktop)
  set(generated ${PROJECT_BINARY_DIR}/desktop)
  string(TIMESTAMP release_date %Y-%m-%d UTC) # Obeys SOURCE_DATE_EPOCH.

  configure_file(${sources}/${id}.metainfo.xml.in ${generated}/${id}.metainfo.xml @ONLY)
  install(FILES ${generated}/${id}.metainfo.xml DESTINATION share/metainfo)
  install(FILES ${sources}/${id}.desktop DESTINATION share/applications)
  install(FILES ${sources}/${id}.xml DESTINATION share/mime/packages)
  install(FILES resources/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)

  install(CODE "
    set(program [[$<TARGET_FILE:barrierlab>]])
    set(version ${PROJECT_VERSION})
    set(release_date ${release_date})
    set(template [[${sources}/barrierlab.1.in]])
    set(output [[${generated}/barrierlab.1]])
    include([[${CMAKE_CURRENT_LIST_DIR}/man_page.cmake]])")
  install(FILES ${generated}/barrierlab.1 DESTINATION share/man/man1)
endblock()
