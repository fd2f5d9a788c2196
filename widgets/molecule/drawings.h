#pragma once

#include "core/chem/centre.h"
#include "widgets/document/mailbox.h"

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <deque>
#include <memory>
#include <optional>
#include <thread>

class QPalette;

namespace barrierlab {

struct Depiction;

/// A drawing, fitted into the room, on a clear ground.
QImage imageOf(const Depiction& drawing, QSize room, qreal pixelRatio);

/// Draws reactions and schemes off the GUI thread and keeps the latest pixmaps, so that painting never waits.
/// One serves a whole window. Connect `ready` to the `update` of whatever paints with it.
class Drawings : public QObject {
    Q_OBJECT

public:
    /// The scheme of the reaction's type at that level; without one, the whole reaction.
    using Kind = std::optional<TypeLevel>;
    static constexpr Kind wholeReaction = std::nullopt;

    explicit Drawings(QObject* parent = nullptr);

    /// Paints the drawing in the middle of `rect`, in colours that suit the palette's Base, and returns true.
    /// If it is not drawn yet, asks for it and returns false. A null reaction paints nothing.
    bool paint(QPainter& painter, const QRect& rect, const std::shared_ptr<const Reaction>& reaction, Kind kind,
               const QPalette& palette);

    /// Whether any drawing that was asked for is still to come.
    bool busy() const { return running_.has_value(); }

Q_SIGNALS:
    void ready();

private:
    struct Key {
        std::string smiles;
        Kind kind;
        QSize size;
        qreal pixelRatio = 1;
        bool dark = false;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            return qHashMulti(seed, QByteArrayView(key.smiles), key.size.width(), key.size.height());
        }
    };
    struct Request {
        Key key;
        std::shared_ptr<const Reaction> reaction;
    };

    static QImage render(const Request& request);
    void startNext();

    QCache<Key, QPixmap> pixmaps_;
    std::deque<Request> waiting_; ///< Newest first.
    std::optional<Key> running_;
    Mailbox mailbox_;
    std::jthread worker_;
};

} // namespace barrierlab
