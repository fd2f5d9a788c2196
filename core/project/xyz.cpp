#include "core/project/xyz.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/chem/parse_reaction.h"

#include <QHash>

namespace barrierlab {

std::vector<XyzFrame> parseXyz(const QString& text) {
    constexpr double farthest = 1e5;
    const QList<QStringView> lines = QStringView(text).split(text.contains(u'\n') ? u'\n' : u'\r');
    QHash<QString, int> numberOf;
    std::vector<XyzFrame> frames;
    for (int at = 0; at < lines.size(); ++at) {
        if (lines[at].trimmed().isEmpty())
            continue;
        const int count = lines[at].toInt();
        if (count < 1 || count > 3 * maxAtoms)
            throw Error(
                Text::tr("Line %1 should give the number of atoms, from 1 to %2.").arg(at + 1).arg(3 * maxAtoms));
        if (at + count + 1 >= lines.size())
            throw Error(Text::tr("The frame at line %1 is cut short.").arg(at + 1));
        XyzFrame& frame = frames.emplace_back(at + 1, lines[at + 1].trimmed().toString());
        for (++at; std::ssize(frame.elements) < count;) {
            const QStringList fields = lines[++at].toString().simplified().split(u' ');
            if (!numberOf.contains(fields[0]))
                numberOf[fields[0]] = elementNumber(fields[0]);
            bool valid = frame.elements.emplace_back(numberOf[fields[0]]) > 0;
            for (int axis = 1; double& value : frame.positions.emplace_back()) {
                bool isNumber = false;
                value = fields.value(axis++).replace(u',', u'.').toDouble(&isNumber);
                valid = valid && isNumber && std::abs(value) < farthest;
            }
            if (!valid)
                throw Error(Text::tr("Line %1 should give an element and three coordinates.").arg(at + 1));
        }
    }
    return frames;
}

QByteArray toXyz(const QString& id, const Geometry& geometry) {
    QString text;
    for (qsizetype stage = 0; stage < stageKeys.size(); ++stage) {
        const Positions& frame = geometry.frames[stage];
        if (!frame.empty())
            text += QStringLiteral("%1\nid=%2 role=%3\n")
                        .arg(QString::number(frame.size()), id.simplified(), stageKeys[stage]);
        for (std::size_t atom = 0; atom < frame.size(); ++atom) {
            text += elementSymbol(geometry.elements[atom]);
            for (const double value : frame[atom])
                text += u' ' + QString::number(value, 'f', 4);
            text += u'\n';
        }
    }
    return text.toUtf8();
}

} // namespace barrierlab
