#include "app/manual.h"

#include "core/io/file.h"

#include <QDesktopServices>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace barrierlab {
namespace {

const QUrl root(QStringLiteral("qrc:/docs/"));

/// A heading as a link names it.
QString slugOf(const QString& heading) {
    static const QRegularExpression marks(QStringLiteral(R"([^\w\- ])"));
    return heading.toLower().remove(marks).replace(u' ', u'-');
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), contents_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(tr("Manual"));
    auto* search = new QLineEdit;
    search->setObjectName("manualSearch");
    search->setPlaceholderText(tr("Search (the manual is in English)"));
    search->setAccessibleName(tr("Search"));
    search->setClearButtonEnabled(true);
    contents_->setObjectName("manualContents");
    contents_->setAccessibleName(tr("Contents"));
    text_->setObjectName("manualText");
    text_->setAccessibleName(tr("Manual"));
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(14);
    auto* layout = new QGridLayout(this);
    layout->addWidget(search, 0, 0);
    layout->addWidget(contents_, 1, 0);
    layout->addWidget(text_, 0, 1, 2, 1);
    layout->setColumnStretch(1, 1);
    resize(parent->size().boundedTo({1120, 860}) - QSize(40, 40));

    connect(text_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showPage(text_->source().resolved(link)); });
    connect(contents_, &QListWidget::currentItemChanged, this, [this, search](const QListWidgetItem* item) {
        if (!item)
            return;
        showPage(item->data(Qt::UserRole).toString());
        text_->find(search->text());
    });
    connect(search, &QLineEdit::textChanged, this, &Manual::listPages);
    connect(search, &QLineEdit::returnPressed, this, [this, search] { text_->find(search->text()); });
    listPages({});
}

/// In the order of the README's table.
void Manual::listPages(const QString& sought) {
    static const QRegularExpression entry(QStringLiteral(R"(\n\| \[(.+?)\]\(docs/(.+?)\))"));
    contents_->clear();
    for (const QRegularExpressionMatch& page : entry.globalMatch(QString::fromUtf8(readFile(":/README.md"))))
        if (QString::fromUtf8(readFile(":/docs/" + page.captured(2))).contains(sought, Qt::CaseInsensitive))
            (new QListWidgetItem(page.captured(1), contents_))->setData(Qt::UserRole, page.captured(2));
    contents_->setCurrentRow(0);
}

void Manual::showPage(const QUrl& page) {
    const QUrl address = root.resolved(page);
    if (!root.isParentOf(address)) {
        QDesktopServices::openUrl(address);
        return;
    }
    if (text_->source() != address.adjusted(QUrl::RemoveFragment)) {
        text_->setSource(address.adjusted(QUrl::RemoveFragment), QTextDocument::MarkdownResource);
        restyle();
    }
    text_->moveCursor(QTextCursor::Start);
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 1 && slugOf(block.text()) == address.fragment()) {
            text_->moveCursor(QTextCursor::End); // So that the heading comes to stand at the top.
            text_->setTextCursor(QTextCursor(block));
        }
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentIndex(
        contents_->model()
            ->match(contents_->model()->index(0, 0), Qt::UserRole, address.fileName(), 1, Qt::MatchExactly)
            .value(0));
}

/// Pictures fit the width, and headings and cells get some air.
void Manual::restyle() {
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat spacing = block.blockFormat();
        spacing.setTopMargin(spacing.headingLevel() > 1 ? 16 : spacing.topMargin());
        cursor.setBlockFormat(spacing);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
            picture.setMaximumWidth(QTextLength(QTextLength::PercentageLength, 100));
            cursor.setCharFormat(picture);
        }
    }
    for (QTextFrame* frame : text_->document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setBottomMargin(10);
            table->setFormat(format);
        }
}

} // namespace barrierlab
