#include "widgets/print/export_figure.h"

#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/file.h"
#include "core/project/origins.h"
#include "widgets/print/paint_page.h"

#include <QBuffer>
#include <QDir>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace barrierlab {
namespace {

void writeSvg(QBuffer& output, const Page& page, const PageLayout& layout) {
    QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11); // The default version cannot clip.
    svg.setOutputDevice(&output);
    svg.setResolution(2540); // Sizes are whole dots: these are hundredths of a millimetre.
    svg.setSize((layout.millimetres * 100).toSize());
    svg.setViewBox(QRectF({}, layout.size));
    svg.setTitle(page.name);
    svg.setDescription(page.caption);
    QPainter painter(&svg);
    painter.fillRect(QRectF({}, layout.size), Qt::white);
    paintPage(painter, page, layout);
    painter.end();
    output.buffer() = withFontFallbacks(output.buffer());
}

/// Qt's pages are whole points. The figure stands in the corner of a larger one, whose boxes are then cut to size.
void writePdf(QBuffer& output, const Page& page, const PageLayout& layout) {
    const QSizeF exact = layout.millimetres * 72 / 25.4;
    const QSize whole(qCeil(exact.width()), qCeil(exact.height()));
    QPdfWriter pdf(&output);
    pdf.setCreator(QStringLiteral("BarrierLab"));
    pdf.setTitle(page.name);
    pdf.setResolution(720);
    pdf.setPageSize(QPageSize(whole, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    painter.translate(0, 10 * (whole.height() - exact.height()));
    painter.scale(10 * exact.width() / layout.size.width(), 10 * exact.height() / layout.size.height());
    paintPage(painter, page, layout);
    painter.end();
    const auto box = [](QSizeF size) {
        return QString::asprintf("Box [0 0 %.6f %.6f", size.width(), size.height()).toLatin1();
    };
    output.buffer().replace(box(whole), box(exact).leftJustified(box(whole).size())); // No offset in the file may move.
}

} // namespace

void writeImage(QBuffer& output, const QImage& image, const QString& format) {
    QImageWriter writer(&output, format.toLatin1());
    writer.setCompression(format == u"tiff" ? 1 : 15); // LZW, which journals ask for; and a quick level of deflate.
    if (!writer.write(image))
        throw Error(Text::tr("The image cannot be encoded: %1.").arg(writer.errorString()));
}

QByteArray encodePage(const Page& page, const PageLayout& layout, const QString& format) {
    QBuffer output;
    output.open(QIODevice::ReadWrite);
    if (format == u"svg")
        writeSvg(output, page, layout);
    else if (format == u"pdf")
        writePdf(output, page, layout);
    else
        writeImage(output, pageImage(page, layout, page.paper.dotsPerInch), format);
    return output.data();
}

QString formatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower(),
                  format = suffix == u"tif" ? QStringLiteral("tiff") : suffix;
    if (!figureFormats.contains(format))
        throw Error(Text::tr("Cannot export to %1: the name must end in .pdf, .svg, .png or .tiff.").arg(path));
    return format;
}

QStringList figureFiles(const FigureSpec& spec, const QString& path) {
    const QString stem = path.section(u'.', 0, -2);
    return spec.withData ? QStringList{path, stem + "-data.csv", stem + "-caption.txt"} : QStringList{path};
}

Page exportFigure(const Analysis& analysis, const FigureSpec& spec, const QString& path, const Progress& progress) {
    const QString format = formatOf(path);
    const QStringList files = figureFiles(spec, path);
    for (const QString& file : files)
        requireNoSource(analysis.project(), file);
    Page page = compose(analysis, spec, progress);
    const QByteArray bytes = encodePage(page, layOutPage(page), format);
    progress.check();
    writeFile(path, bytes);
    if (spec.withData) {
        writeFile(files[1], toSpreadsheetCsv(pageData(page, analysis.project())));
        writeFile(files[2], page.caption.toUtf8() + '\n');
    }
    return page;
}

ExportedFigures exportAllFigures(const Analysis& analysis, const QString& folder, const Progress& progress) {
    const std::vector<FigureSpec>& figures = analysis.project().figures;
    if (figures.empty())
        throw Error(Text::tr("The project holds no figures."));
    QDir().mkpath(folder);
    ExportedFigures done;
    for (double at = 0; const FigureSpec& figure : figures) {
        const QString path = QDir(folder).filePath(fileStem(figure) + u'.' + figure.format);
        try {
            exportFigure(analysis, figure, path, progress.part(at / figures.size(), (at + 1) / figures.size()));
            done.written += figureFiles(figure, path);
        } catch (const Error& error) {
            done.failures << QStringLiteral("%1: %2").arg(figure.name, error.message());
        }
        ++at;
    }
    return done;
}

} // namespace barrierlab
