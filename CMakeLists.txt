cmake_minimum_required(VERSION 3.30)
project(BarrierLab VERSION 0.1.0 LANGUAGES CXX)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)

# What each part links is what it may use: app -> widgets -> core, never back.
add_part(base FOLDERS core/base core/io
  PUBLIC Qt6::Core TBB::tbb
  PRIVATE libzip::zip ZLIB::ZLIB
  PRECOMPILE <QtCore>)
add_part(chem FOLDERS core/chem
  PUBLIC base
  PRIVATE RDKit::SmilesParse RDKit::SubstructMatch RDKit::Depictor RDKit::MolDraw2D RDKit::FileParsers
    RDKit::Fingerprints RDKit::PartialCharges
  PRECOMPILE <QCoreApplication> <QStringList> <GraphMol/RDKitBase.h>)
add_part(learn FOLDERS core/learn
  PUBLIC base Eigen3::Eigen LAPACK::LAPACK
  PRIVATE NLopt::nlopt libsvm
  PRECOMPILE <QCoreApplication> <Eigen/Dense>)
target_compile_definitions(learn PUBLIC EIGEN_USE_BLAS EIGEN_USE_LAPACKE)
add_part(core FOLDERS core/project core/analysis core/figure core/study core/report
  PUBLIC base chem learn
  PRECOMPILE <QtCore>)

add_part(plot FOLDERS widgets/plot widgets/print QOBJECTS
  PUBLIC core Qt6::Widgets
  PRIVATE Qt6::Charts Qt6::Svg
  PRECOMPILE <QtWidgets>)
add_part(widgets FOLDERS widgets/document widgets/controls widgets/molecule widgets/panels widgets/figures QOBJECTS
  PUBLIC plot Qt6::Svg
  PRECOMPILE <QtWidgets>)
add_part(app FOLDERS app QOBJECTS
  PUBLIC widgets
  PRIVATE CLI11::CLI11 Qt6::Network
  PRECOMPILE <QtWidgets>)
target_compile_definitions(app PRIVATE BARRIERLAB_VERSION="${PROJECT_VERSION}")
file(GLOB_RECURSE resources CONFIGURE_DEPENDS resources/*)
qt_add_resources(app resources PREFIX / BASE resources FILES ${resources})

add_executable(barrierlab app/main.cpp cmake/leak_suppressions.cpp)
target_link_libraries(barrierlab PRIVATE app)

enable_testing()
add_subdirectory(tests)
