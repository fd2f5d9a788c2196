#include "widgets/print/page_layout.h"

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "widgets/plot/ticks.h"

#include <numeric>

namespace barrierlab {
namespace {

constexpr double edge = 2, between = 10, rightMargin = 9, labelGap = tickLength + 2.5, smallestSide = 45;

/// The room that the plots of each column and row need around their axes.
struct Margins {
    std::vector<double> left, heading, above, axis, below;
    bool legendsOut = false; ///< If one legend finds no room within its axes, all go under them.

    bool operator==(const Margins&) const = default;
};

double sum(const std::vector<double>& lengths, std::ptrdiff_t count) {
    return std::reduce(lengths.begin(), lengths.begin() + count);
}

void grow(double& length, double needed) {
    length = std::max(length, std::ceil(needed));
}

class Grid {
public:
    explicit Grid(const Page& page)
        : page_(page), columns_(page.paper.columns),
          rows_((static_cast<int>(page.plots.size()) + columns_ - 1) / columns_),
          unit_(25.4 / 72 * page.paper.fontSize / printFontUnits) {
        const std::vector<double> none(rows_);
        margins_ = {std::vector<double>(columns_), none, none, none, none};
    }

    /// What is set around the axes depends on their size, and their size on that. Margins only grow, so this ends.
    PageLayout settle() {
        for (int pass = 0;; ++pass) {
            needed_ = margins_;
            PageLayout layout = attempt(pass > 0);
            if (pass > 0 && needed_ == margins_)
                return layout;
            margins_ = needed_;
        }
    }

private:
    double heightAround(int rows) const {
        return sum(margins_.heading, rows) + sum(margins_.above, rows) + sum(margins_.axis, rows) +
               sum(margins_.below, rows);
    }

    PageLayout attempt(bool withNotes) {
        const double width = page_.paper.width / unit_, gaps = 2 * edge + (rows_ - 1) * between + heightAround(rows_);
        const bool square =
            std::ranges::any_of(page_.plots, [](const PagePlot& plot) { return plot.figure.equalAxes; });
        QSizeF axes(
            (width - 2 * edge - sum(margins_.left, columns_) - (columns_ - 1) * between) / columns_ - rightMargin, 0);
        axes.setHeight(page_.paper.height > 0 ? (page_.paper.height / unit_ - gaps) / rows_
                                              : axes.width() * (square               ? 1
                                                                : axes.width() < 200 ? 0.85
                                                                : axes.width() < 450 ? 0.74
                                                                                     : 0.55));
        for (const PagePlot& plot : page_.plots) // Every named level needs a line of its own.
            if (page_.paper.height == 0)
                axes.setHeight(
                    std::max(axes.height(), 1.25 * Theme::inPrint().lineHeight() * plot.figure.y.categories.size()));
        if (std::min(axes.width(), axes.height()) < smallestSide)
            throw Error(
                Text::tr("The plots do not fit. Choose a larger size, a smaller font, or another number of columns."));
        const double height =
            page_.paper.height > 0 ? page_.paper.height : std::ceil(10 * unit_ * (gaps + rows_ * axes.height())) / 10;
        PageLayout layout{{width, height / unit_}, {page_.paper.width, height}};
        for (int at = 0; at < std::ssize(page_.plots); ++at) {
            const auto [row, column] = std::div(at, columns_);
            QRectF area(QPointF(edge + sum(margins_.left, column + 1) + column * (axes.width() + rightMargin + between),
                                edge + heightAround(row) + row * (axes.height() + between) + margins_.heading[row] +
                                    margins_.above[row]),
                        axes);
            if (const double spare = axes.width() - axes.height(); page_.plots[at].figure.equalAxes)
                area.adjust(std::max(spare, 0.0) / 2, 0, -std::max(spare, 0.0) / 2, std::min(spare, 0.0));
            layout.plots.push_back(
                place(at, area, QRectF({}, layout.size).adjusted(edge, edge, -edge, -edge), withNotes));
        }
        return layout;
    }

    /// An axis's title is left to the neighbour on that side if all plots have the same.
    bool shares(Axis Figure::* axis) const {
        return std::ranges::all_of(page_.plots, [&](const PagePlot& plot) {
            return (plot.figure.*axis).title == (page_.plots[0].figure.*axis).title;
        });
    }

    PlacedPlot place(int at, const QRectF& area, const QRectF& page, bool withNotes) {
        const auto [row, column] = std::div(at, columns_);
        const Figure& figure = page_.plots[at].figure;
        PlacedPlot plot{withNotes ? annotate(figure, area, margins_.axis[row], page, margins_.legendsOut)
                                  : Annotations{{area, fittedViewport(figure).value_or(Viewport())}}};
        const Theme theme = Theme::inPrint();
        const Viewport& view = plot.projection().view;
        plot.xTicks = horizontalTicks(figure.x, view.x, area.width() / 1.2, theme);
        plot.yTicks = figure.equalAxes
                          ? plot.xTicks
                          : verticalTicks(figure, view.y, {0, 0, area.width(), area.height() / 1.1}, theme);

        const double left = area.left() - margins_.left[column];
        const Block heading =
            headingBlock(page_.plots[at].letter, figure, area.right() + rightMargin / 2 - left, margins_.left[column]);
        plot.frame.add(heading, {left, area.top() - margins_.above[row] - margins_.heading[row]});
        grow(needed_.heading[row], heading.size.height() + theme.lineHeight() / 2);
        grow(needed_.above[row], plot.notes.above);
        needed_.legendsOut |= plot.notes.legendOut && page_.plots.size() > 1;
        grow(needed_.below[row], plot.notes.below);
        const bool lowest = at + columns_ >= std::ssize(page_.plots);
        grow(needed_.axis[row],
             labelX(plot, lowest || !shares(&Figure::x) ? figure.x.title : Typeset(), !figure.x.categories.isEmpty()));
        grow(needed_.left[column], labelY(plot, column == 0 || !shares(&Figure::y) ? figure.y.title : Typeset(), left));
        return plot;
    }

    /// Both return how far what they add reaches from the axis.
    static double labelX(PlacedPlot& plot, const Typeset& title, bool named) {
        const QRectF& area = plot.projection().area;
        const std::vector<double>& values = plot.xTicks.values;
        const double width = named && values.size() > 1
                                 ? area.width() * (values[1] - values[0]) / plot.projection().view.x.span() - 4
                                 : area.width();
        double reach = labelGap - 1;
        for (qsizetype at = 0; at < plot.xTicks.labels.size(); ++at) {
            const Block label = textBlock(plot.xTicks.labels[at], width, 4, Qt::AlignHCenter);
            const double left = plot.projection().position(values[at], 0).x() - label.size.width() / 2;
            plot.frame.add(
                label, {std::min(left, area.right() + rightMargin - label.size.width()), area.bottom() + labelGap - 1});
            reach = std::max(reach, labelGap - 1 + label.size.height());
        }
        const Block words = textBlock(title, area.width() + 2 * rightMargin, 3, Qt::AlignHCenter);
        plot.frame.add(words, {area.center().x() - words.size.width() / 2, area.bottom() + reach + 2});
        return reach + 2 + words.size.height();
    }

    double labelY(PlacedPlot& plot, const Typeset& title, double left) const {
        const QRectF& area = plot.projection().area;
        double reach = labelGap;
        for (qsizetype at = 0; at < plot.yTicks.labels.size(); ++at) {
            Block label;
            for (const QString& line : plot.yTicks.labels[at].split(u'\n'))
                label.add(textBlock(withSymbols(line), 0.45 * page_.paper.width / unit_ / columns_, 1),
                          {0, label.size.height()});
            for (Block::Words& words : label.words)
                words.box.moveRight(label.size.width());
            plot.frame.add(label,
                           {area.left() - labelGap - label.size.width(),
                            plot.projection().position(0, plot.yTicks.values[at]).y() - label.size.height() / 2});
            reach = std::max(reach, labelGap + label.size.width());
        }
        const Block words = upright(textBlock(title, area.height() + 14, 3, Qt::AlignHCenter));
        plot.frame.add(words, {left, area.center().y() - words.size.height() / 2});
        return reach + (title.empty() ? 0 : 5 + words.size.width());
    }

    const Page& page_;
    int columns_, rows_;
    double unit_; ///< In mm.
    Margins margins_, needed_;
};

} // namespace

PageLayout layOutPage(const Page& page) {
    return Grid(page).settle();
}

} // namespace barrierlab
