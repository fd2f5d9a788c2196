#pragma once

#include "core/analysis/class_summary.h"

#include <QPainter>
#include <QStyleOptionViewItem>

namespace barrierlab {

/// A highlight that leaves drawings and coloured text readable.
QColor cardTint(const QPalette& palette, QStyle::State state);
void paintCardBackground(QPainter& painter, const QStyleOptionViewItem& option);

/// Text on as many lines as fit, cut short if need be.
void paintWrapped(QPainter& painter, const QRect& rect, const QString& text,
                  Qt::Alignment alignment = Qt::AlignVCenter);

/// A class's figures on one line, over a bar of its share of the error.
void paintClassFigures(QPainter& painter, const QRect& rect, const ClassSummary& summary, const QPalette& palette);

} // namespace barrierlab
