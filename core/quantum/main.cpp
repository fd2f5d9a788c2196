// The worker: answers each line of JSON on standard input with one on standard output.

#include "core/quantum/answer.h"

#include <QJsonDocument>
#include <iostream>

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        const QJsonObject task = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
        std::cout << '\n'
                  << QJsonDocument(barrierlab::answer(task)).toJson(QJsonDocument::Compact).constData() << '\n'
                  << std::flush;
    }
}
