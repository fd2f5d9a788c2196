#include "core/project/geometry_files.h"

#include "core/base/text.h"
#include "core/io/decode.h"
#include "core/io/file.h"
#include "core/project/level.h"
#include "core/project/xyz.h"

#include <QDir>
#include <QRegularExpression>

namespace barrierlab {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// By words such as "role=ts" or "product", or by a file's name such as "r000062".
std::optional<Stage> stageIn(const QString& text) {
    static const QRegularExpression word(
        QStringLiteral(R"((?<![a-z])(?:(reactants?|reac|r)|(ts|transition|saddle)|(products?|prod|p))(?![a-z]))"),
        anyCase);
    const QRegularExpressionMatch match = word.match(text);
    return match.hasMatch() ? std::optional(static_cast<Stage>(match.lastCapturedIndex() - 1)) : std::nullopt;
}

std::vector<XyzFrame> framesIn(const QString& path) {
    try {
        return parseXyz(decodeText(readFile(path), {}));
    } catch (const Error& error) {
        throw Error(QStringLiteral("%1: %2").arg(QFileInfo(path).fileName(), error.message()));
    }
}

/// In bohr, a frame would have no two atoms as near as a stretched bond.
bool isInAngstroms(const XyzFrame& frame) {
    for (int a = 0; a < std::ssize(frame.elements); ++a)
        for (int b = 0; b < a; ++b)
            if (distanceBetween(frame.positions, {b, a}) < 1.45 * bondLength(frame.elements[a], frame.elements[b]))
                return true;
    return frame.elements.size() < 3;
}

class Importer {
public:
    Importer(const Project& project, QString source, bool computed)
        : project_(project), source_(std::move(source)), computed_(computed) {
        const Column* ids = project.column(project.roles.id);
        for (int row = 0; row < project.data->table.rowCount(); ++row) {
            rowOf_.insert(project.rowName(row).toLower(), row);
            if (!ids)
                rowOf_.insert(project.data->table.columns[0].cells[row].toLower(), row);
        }
    }

    void readFile(const QString& path) {
        static const QRegularExpression labelled(QStringLiteral(R"(\bid\s*[=:]\s*(.+?)(?=\s+\w+\s*=|$))"), anyCase),
            gap(QStringLiteral(R"([\s,;]+)"));
        const std::vector<XyzFrame> frames = framesIn(path);
        const std::size_t rows = project_.data->structures.size(), each = frames.size() / rows;
        const bool inOrder = frames.size() % rows == 0 && (each == 1 || each == 3);
        for (std::size_t at = 0; at < frames.size(); ++at) {
            QString rest = frames[at].comment;
            const QString id = labelled.match(rest).captured(1), first = rest.section(gap, 0, 0);
            int row = rowNamed(id.isEmpty() ? first : id, !id.isEmpty());
            if (row >= 0)
                rest.remove(rest.indexOf(id.isEmpty() ? first : id), (id.isEmpty() ? first : id).size());
            else if (inOrder && id.isEmpty())
                row = at / each;
            add(Text::tr("Line %1").arg(frames[at].line), row,
                stageIn(rest).value_or(inOrder && each == 3 ? static_cast<Stage>(at % 3) : SaddleStage), frames[at]);
        }
    }

    void readFolder(const QDir& folder, const Progress& progress) {
        const QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (qsizetype at = 0; at < names.size(); ++at) {
            progress.reach(1.0 * at / names.size());
            for (const QFileInfo& file : QDir(folder.filePath(names[at])).entryInfoList({"*.xyz"}, QDir::Files))
                try {
                    const auto stage = stageIn(file.completeBaseName().remove(names[at]));
                    const std::vector<XyzFrame> frames = framesIn(file.filePath());
                    if (!stage || frames.empty())
                        throw Error(
                            Text::tr("%1: its name does not say reactant, ts or product.").arg(file.fileName()));
                    add(names[at] + u'/' + file.fileName(), rowNamed(names[at], true), *stage, frames.back());
                } catch (const Error& error) {
                    problems_ << names[at] + u'/' + error.message();
                }
        }
    }

    ImportedGeometries result() {
        if (found_.empty())
            throw Error(Text::tr("%1 holds no geometry of these reactions.").arg(source_) + u' ' + problems_.value(0));
        Geometries all = *project_.geometries;
        for (auto& [row, geometry] : found_)
            all.ofRow[row] = std::make_shared<const Geometry>(std::move(geometry));
        return {std::make_shared<const Geometries>(std::move(all)), static_cast<int>(found_.size()), problems_};
    }

private:
    /// `loosely`, "rxn000062" also names the row whose id is 62.
    int rowNamed(const QString& name, bool loosely) const {
        static const QRegularExpression padding(QStringLiteral(R"(^\D*0*(?=\d))"));
        static const QRegularExpression bareNumber(
            QStringLiteral(R"(^[-+\d.]*$)")); // As a comment, it may be anything.
        const QString key = name.toLower(), number = QString(key).remove(padding);
        return rowOf_.count(key) == 1 && (loosely || !key.contains(bareNumber)) ? rowOf_.value(key)
               : loosely && rowOf_.count(number) == 1                           ? rowOf_.value(number)
                                                                                : -1;
    }

    /// With the reaction's spectators, or without.
    bool hasAtomsOf(int row, const XyzFrame& frame) const {
        const auto& reaction = project_.data->structures[row].reaction;
        if (!reaction || reaction->atoms.empty())
            return reaction != nullptr;
        const auto fits = [&](const std::vector<bool>& leftOut) {
            std::vector<int> elements;
            for (std::size_t at = 0; at < leftOut.size(); ++at)
                if (const Atom& atom = reaction->atoms[at]; atom.on[Reactants].present && !leftOut[at]) {
                    elements.push_back(atom.element);
                    elements.insert(elements.end(), atom.on[Reactants].hydrogens, 1);
                }
            return std::ranges::is_permutation(elements, frame.elements);
        };
        return fits(std::vector<bool>(reaction->atoms.size())) || fits(spectatorAtoms(*reaction));
    }

    void add(const QString& place, int row, Stage stage, const XyzFrame& frame) {
        const bool known = found_.contains(row);
        const QString problem = row < 0 ? Text::tr("It names no single row of the table.")
                                : !hasAtomsOf(row, frame)
                                    ? Text::tr("Its atoms are not those of %1.").arg(project_.rowName(row))
                                : !isInAngstroms(frame) ? Text::tr("Its atoms are too far apart for coordinates in Å.")
                                : known && found_[row].elements != frame.elements
                                    ? Text::tr("Its atoms are in another order than in the frames before it.")
                                : known && !found_[row].frames[stage].empty()
                                    ? Text::tr("%1 already has this frame.").arg(project_.rowName(row))
                                    : QString();
        if (!problem.isEmpty())
            return problems_.append(place + ": " + problem);
        found_.try_emplace(row, Geometry{frame.elements, {}, source_, computed_}).first->second.frames[stage] =
            frame.positions;
    }

    const Project& project_;
    QString source_;
    bool computed_;
    QMultiHash<QString, int> rowOf_;
    std::map<int, Geometry> found_;
    QStringList problems_;
};

} // namespace

ImportedGeometries importGeometries(const Project& project, const QString& path, const Progress& progress) {
    const bool ours = path == exampleGeometries;
    Importer importer(project, ours ? Level().name() : QFileInfo(QDir::cleanPath(path)).fileName(), ours);
    QFileInfo(path).isDir() ? importer.readFolder(path, progress) : importer.readFile(path);
    return importer.result();
}

} // namespace barrierlab
