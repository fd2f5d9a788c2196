#include "app/cli/setting_options.h"

#include "core/base/text.h"

#include <ranges>

namespace barrierlab {
namespace {

using Take = std::function<void(const QString&, const QString&)>;

QStringList keysOf(const Setting& setting) {
    QStringList keys;
    std::ranges::copy(setting.choices | std::views::keys, std::back_inserter(keys));
    keys.removeAll(QString());
    return keys;
}

void declare(Options& options, const Setting& setting, const Take& take) {
    const QByteArray name = "--" + setting.key.toUtf8();
    const QStringList keys = keysOf(setting);
    if (setting.kind == Setting::Switch)
        options.flag(name, [take, key = setting.key] { take(key, "yes"); }, setting.help);
    else
        options.each(name, std::bind_front(take, setting.key),
                     setting.help + (keys.isEmpty() ? QString() : ": " + keys.join(", ")));
}

} // namespace

void declareSettings(Options& options, const Take& take) {
    for (const Setting& setting : studySettings())
        declare(options, setting, take);
}

QString settingFor(const Study& study, const QString& key, const QString& value) {
    const QString option = "--" + key;
    if (!study.usual.contains(key))
        throw UsageError(Text::tr("%1 does not apply to the kind \"%2\".").arg(option, study.key));
    if (key == u"features")
        return asUsage(option, [&] { return featuresNamed(value).join(u','); });
    const std::vector<Setting> all = studySettings();
    const Setting& setting = *std::ranges::find(all, key, &Setting::key);
    const QStringList keys = keysOf(setting), given = value.toLower().remove(u' ').split(u',');
    if (std::ranges::all_of(given, [&](const QString& one) { return keys.contains(one); }) &&
        (given.size() == 1 || setting.kind == Setting::Several))
        return given.join(u',');
    if (setting.kind == Setting::Switch || key == u"colour-by" || key == u"computed") // These may name any column.
        return value;
    throw UsageError(Text::tr("%1 takes %2, not \"%3\".").arg(option, keys.join(", "), value));
}

void declareLearning(Options& options, Learning& learning) {
    for (const Setting& setting : studySettings())
        if (QStringList{"features", "clip", "computed"}.contains(setting.key))
            declare(options, setting, [&learning](const QString& key, const QString& value) {
                if (key == u"features")
                    learning.features = asUsage("--features", [&] { return featuresNamed(value); });
                else if (key == u"computed")
                    learning.computed = value;
                else
                    learning.clips = true;
            });
}

} // namespace barrierlab
