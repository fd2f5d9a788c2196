#pragma once

// All of this is safe to call from any thread, throws Error on failure, and leaves an existing file as it was.

#include "widgets/print/page_layout.h"

#include <QBuffer>
#include <QImage>

namespace barrierlab {

/// Encodes the image as "png" or "tiff".
void writeImage(QBuffer& output, const QImage& image, const QString& format);

/// The file's contents in one of `figureFormats`.
QByteArray encodePage(const Page& page, const PageLayout& layout, const QString& format);

/// The one of `figureFormats` that the path's suffix asks for.
QString formatOf(const QString& path);

/// The files that exporting to this path writes: the figure and, if asked for, its data and its caption.
QStringList figureFiles(const FigureSpec& spec, const QString& path);

/// Writes those files, unless one is a source of the project.
Page exportFigure(const Analysis& analysis, const FigureSpec& spec, const QString& path, const Progress& progress = {});

struct ExportedFigures {
    QStringList written, failures;
};

/// Writes every figure of the project into the folder, under its own name. One that fails does not stop the rest.
ExportedFigures exportAllFigures(const Analysis& analysis, const QString& folder, const Progress& progress = {});

} // namespace barrierlab
