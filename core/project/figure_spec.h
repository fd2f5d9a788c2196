#pragma once

// What a figure shows and how it is set, without its data: so it follows the project as that changes.

#include "core/project/rule.h"

#include <QJsonArray>
#include <optional>

namespace barrierlab {

/// Where the user has put a box: its top left corner, from that of the axes, in fractions of their size.
struct Place {
    double x = 0, y = 0;

    bool operator==(const Place&) const = default;
};

struct AxisSpec {
    std::optional<QString> title;
    std::optional<double> low, high;
    /// The axis's own title when these were chosen. They lapse once it shows another quantity or unit.
    std::optional<QString> basis;

    bool holdsFor(const QString& ownTitle) const { return !basis || basis == ownTitle; }
    bool operator==(const AxisSpec&) const = default;
};

struct PlotSpec {
    QString kind = QStringLiteral("class"); ///< See `plotKinds`.
    ClassId subject;
    QString variant; ///< By kind: the form of the fit, the models, the order of the classes, or a rule.
    int count = 9;   ///< Of the classes in a grid.
    std::map<QString, QString> settings; ///< Of a study, by key, where they are not its usual ones.
    bool scheme = true, legend = true, confidence = true, prediction = false, intervals = true;
    std::optional<QString> title, titleBasis; ///< A title lapses as an axis's does: once the plot's own has changed.
    AxisSpec x, y;
    std::map<int, QString> colours;           ///< "#rrggbb", by style.
    std::map<int, std::optional<Place>> pins; ///< The rows whose reactions are drawn.
    std::map<int, Place> legends;             ///< By the number of the plot, in a grid; else 0.

    bool operator==(const PlotSpec&) const = default;
};

/// How plots are set on paper.
struct Paper {
    double width = 84.7, height = 0; ///< In mm. With no height, it is as tall as its plots need.
    double fontSize = 7;             ///< In points. Lines, markers and structures scale with it.
    int columns = 0;                 ///< 0: as many as suit the width.
    int dotsPerInch = 600;
    QString letters = QStringLiteral("(a)"); ///< How the first of several plots is lettered; empty for not at all.

    bool operator==(const Paper&) const = default;
};

struct PaperPreset {
    QString key, name;
    Paper paper;
};

/// The first is one column of an ACS journal, and the second two.
std::vector<PaperPreset> paperPresets();

/// Throws Error, naming the limit, unless every measure is within its own.
void checkPaper(const Paper& paper);

inline const QStringList figureFormats{"pdf", "svg", "png", "tiff"};
inline constexpr int mostPlots = 48;

struct FigureSpec {
    QString name;
    std::vector<PlotSpec> plots;
    Paper paper;
    QString folds; ///< For plots of models, as `schemeNamed` takes it.
    Hash seed = 0;
    QString format = figureFormats[0];
    bool withData = false; ///< Its data and caption are written beside it.

    bool operator==(const FigureSpec&) const = default;
};

/// A file name without a suffix that is safe on any system. Figures that would share one are the same figure.
QString fileStem(const FigureSpec& figure);

/// The figures with this one in the place of its namesake, or else at the end.
std::vector<FigureSpec> withFigure(std::vector<FigureSpec> figures, const FigureSpec& figure);

QJsonArray figuresJson(const std::vector<FigureSpec>& figures);
std::vector<FigureSpec> figuresIn(const QJsonArray& json, int rowCount); ///< Throws Error if they are damaged.

} // namespace barrierlab
