#include "widgets/molecule/drawings.h"

#include "core/base/error.h"
#include "core/chem/depiction.h"

#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace barrierlab {
namespace {

constexpr int cacheBytes = 32 << 20;
constexpr std::size_t maxWaiting = 200; ///< Older requests were scrolled past; a repaint asks again.
constexpr double largestScale = 1.3;    ///< Of the natural size.

} // namespace

Drawings::Drawings(QObject* parent) : QObject(parent), pixmaps_(cacheBytes) {}

bool Drawings::paint(QPainter& painter, const QRect& rect, const std::shared_ptr<const Reaction>& reaction, Kind kind,
                     const QPalette& palette) {
    if (!reaction || reaction->atoms.empty() || rect.isEmpty())
        return true;
    Key key{reaction->smiles, kind, rect.size(), painter.device()->devicePixelRatio(),
            palette.color(QPalette::Base).lightness() < 128};
    if (const QPixmap* pixmap = pixmaps_.object(key)) {
        const QSize spare = rect.size() - pixmap->deviceIndependentSize().toSize();
        if (pixmap->isNull()) {
            painter.save();
            painter.setPen(palette.color(QPalette::PlaceholderText));
            painter.drawText(rect, Qt::AlignCenter | Qt::TextWordWrap, tr("Cannot be drawn"));
            painter.restore();
        } else {
            painter.drawPixmap(rect.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), *pixmap);
        }
        return true;
    }
    if (running_ != key) {
        std::erase_if(waiting_, [&](const Request& request) { return request.key == key; });
        waiting_.push_front({std::move(key), reaction});
        if (waiting_.size() > maxWaiting)
            waiting_.pop_back();
        startNext();
    }
    return false;
}

QImage imageOf(const Depiction& drawing, QSize room, qreal pixelRatio) {
    const QSizeF size =
        pixelRatio * drawing.size.scaled((largestScale * drawing.size).boundedTo(room), Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(drawing.svg).render(&painter);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

QImage Drawings::render(const Request& request) {
    const Key& key = request.key;
    const DepictionOptions options{.dark = key.dark, .room = key.size};
    try {
        return imageOf(key.kind ? depictScheme(*request.reaction, *key.kind, options)
                                : depictReaction(*request.reaction, options),
                       key.size, key.pixelRatio);
    } catch (const Error&) {
        return {};
    }
}

void Drawings::startNext() {
    if (running_ || waiting_.empty())
        return;
    running_ = waiting_.front().key;
    worker_ = std::jthread([this, request = std::move(waiting_.front())] {
        mailbox_.post([this, image = render(request)] {
            // One that costs more than the cache holds would be dropped at once, and asked for without end.
            pixmaps_.insert(*running_, new QPixmap(QPixmap::fromImage(image)),
                            std::clamp<qsizetype>(image.sizeInBytes(), 1024, cacheBytes / 4));
            running_.reset();
            startNext();
            Q_EMIT ready();
        });
    });
    waiting_.pop_front();
}

} // namespace barrierlab
