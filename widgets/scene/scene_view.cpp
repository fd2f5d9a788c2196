// The view's state, painting and export. Its mouse and keyboard handling is in scene_view_input.cpp.

#include "widgets/scene/scene_view.h"

#include "core/base/error.h"
#include "core/io/file.h"
#include "widgets/controls/labels.h"
#include "widgets/plot/paint_frame.h"
#include "widgets/plot/selecting.h"
#include "widgets/print/export_figure.h"
#include "widgets/scene/paint_notes.h"
#include "widgets/scene/scene_canvas.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QMenu>
#include <algorithm>
#include <utility>

namespace barrierlab {

SceneView::SceneView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("3D view"));
    rest_.setSingleShot(true);
    rest_.setInterval(250);
    connect(&rest_, &QTimer::timeout, this, [this] {
        render(true);
        update();
    });
}

SceneView::~SceneView() = default;

void SceneView::setScene(Scene scene, bool keepCamera) {
    const Scene old = std::exchange(scene_, std::move(scene));
    if (canvas_)
        canvas_->sceneChanged();
    if (!keepCamera || old.balls.size() != scene_.balls.size())
        hover(-1);
    if (!keepCamera || old.empty())
        resetView();
    redraw();
}

QPointF SceneView::positionOf(const QVector3D& point) const {
    return camera_.toPixels(size()).map(point).toPointF();
}

int SceneView::ballAt(QPointF position) const {
    return barrierlab::ballAt(scene_, camera_, size(), position);
}

void SceneView::resetView() {
    camera_ = SceneCamera::fitting(scene_, homeRotation());
    redraw();
}

QString SceneView::problem() {
    try {
        if (!canvas_ && problem_.isEmpty())
            canvas_ = std::make_unique<SceneCanvas>();
    } catch (const Error& error) {
        problem_ = error.message();
        setAccessibleDescription(problem_);
    }
    return problem_;
}

void SceneView::redraw() {
    picture_ = {};
    rest_.stop();
    update();
}

void SceneView::render(bool antialiased) {
    QElapsedTimer clock;
    clock.start();
    try {
        const double ratio = devicePixelRatio();
        picture_ = canvas_->picture(scene_, camera_, {qCeil(width() * ratio), qCeil(height() * ratio)}, ratio, theme(),
                                    antialiased);
        problem_.clear();
    } catch (const Error& error) {
        problem_ = error.message();
    }
    if (antialiased)
        slow_ = clock.elapsed() > 30;
    else
        rest_.start();
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() && !scene_.empty() && (canvas_ || problem().isEmpty())) {
        if (canvas_->ready())
            render(!slow_);
        else
            QTimer::singleShot(20, this, qOverload<>(&QWidget::update));
    }
    QPainter painter(this);
    if (picture_.isNull()) {
        painter.fillRect(rect(), theme().paper);
        paintPlaceholder(painter, rect(), {.placeholder = scene_.empty() ? QString() : problem_}, theme());
        return;
    }
    painter.drawImage(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFocusAndOutline(painter, *this, drag_ && drag_->encloses() ? drag_->outline() : QPolygonF());
    if (hovered_ >= 0)
        paintRing(painter, scene_.balls[hovered_], camera_.toPixels(size()), camera_.ballScale(scene_, size()),
                  theme());
}

QImage SceneView::image(QSize pixels) {
    if (!canvas_ && !problem().isEmpty())
        throw Error(problem_);
    // Makes the text 7 points high on 2000 pixels at 600 dpi.
    const double ratio = std::min(pixels.width(), pixels.height()) / 400.0;
    canvas_->sceneChanged();
    QImage image = canvas_->picture(printedScene(), camera_, pixels, ratio, Theme::inPrint(), true);
    canvas_->sceneChanged();
    image.setDevicePixelRatio(1);
    return image;
}

void SceneView::exportImage(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"png" && suffix != u"tif" && suffix != u"tiff")
        throw Error(tr("Cannot export to %1: the name must end in .png or .tiff.").arg(path));
    QImage picture = image(size().scaled(2000, 2000, Qt::KeepAspectRatioByExpanding).boundedTo({4000, 4000}));
    picture.setDotsPerMeterX(qRound(600 / 0.0254));
    picture.setDotsPerMeterY(picture.dotsPerMeterX());
    QBuffer output;
    output.open(QIODevice::ReadWrite);
    writeImage(output, picture, formatOf(path));
    writeFile(path, output.data());
}

void SceneView::askExport() {
    const QString path =
        askSavePath(this, tr("Export image"), tr("PNG image (*.png);;TIFF image (*.tiff)"), tr("view") + ".png");
    try {
        if (!path.isEmpty())
            exportImage(path);
    } catch (const Error& error) {
        showProblem(this, error.message());
    }
}

void SceneView::showMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->addSeparator();
    menu->addAction(tr("&Reset view"), this, &SceneView::resetView);
    QAction* exportAction = menu->addAction(tr("&Export image…"));
    exportAction->setEnabled(canvas_ && !scene_.empty());
    // Queued, so that the menu is gone before the dialog opens.
    connect(exportAction, &QAction::triggered, this, &SceneView::askExport, Qt::QueuedConnection);
    menu->popup(globalPosition);
}

} // namespace barrierlab
