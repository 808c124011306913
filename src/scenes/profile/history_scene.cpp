#include "scenes/profile/history_scene.hpp"

#include <cmath>

#include "scenes/profile/badge.hpp"

namespace sg {
namespace {

std::vector<MenuItem> history_items(const Context& context, Exporter& exporter, const Profiles& profiles) {
    std::vector<MenuItem> items{{"history.export", "copy", [&exporter] { exporter.start(); }},
                                open_item(context, "history.erase", "erase", route::EraseHistory{})};
    if (WebPage* page = context.page)
        items.insert(items.begin(), {{"browser.download", "down",
                                      [page, &profiles] { page->download(profiles.save_file()); }},
                                     {"browser.load", "up", [page] { page->choose_files(); }}});
    return items;
}

}  // namespace

HistoryScene::HistoryScene(const Context& ctx, Exporter& exporter, Records& records, const LiveVault& vault,
                           const gauntlet::LiveGauntlet& live, const LiveOnline& online,
                           const Profiles& profiles)
    : MenuScreen(ctx, {theme::margin, 388, 434, 64}, history_items(ctx, exporter, profiles)),
      exporter_(exporter),
      records_(records),
      vault_(vault),
      live_(live),
      online_(online),
      profiles_(profiles),
      stage_(status().stage) {
    if (context.page != nullptr) menu.fit_into(252);
    records_.refresh();
    tweens().move("grown", grown_, {.seconds = 0.6F});
}

void HistoryScene::animate() {
    using Stage = ExportStatus::Stage;
    menu.step();
    seconds_ += step_seconds;
    if (std::exchange(stage_, status().stage) != stage_ && stage_ != Stage::Working)
        context.audio.play(stage_ == Stage::Done ? Sound::Notice : Sound::Deny);
}

void HistoryScene::draw(Canvas& canvas) const {
    constexpr Rect card{498, 388, 734, 252};
    draw_heading(canvas, context.text("history.heading"));
    draw_totals(canvas);
    menu.draw(canvas);
    if (context.page == nullptr)
        draw_paragraph(canvas, context.text("history.private"), {theme::margin + 8, 540, 418, 100},
                       caption());
    canvas.panel(card, {});
    const std::string& row = menu.focused().label_id;
    if (row == "history.export")
        draw_export(canvas, card);
    else
        draw_paragraph(canvas,
                       context.text(row == "history.erase" ? "erase_history.explain" : row + "_about"),
                       card.grown(-32), plain(theme::ink, Align::Centre));
}

void HistoryScene::draw_totals(Canvas& canvas) const {
    struct HistoryTotal {
        std::string_view icon;
        std::string_view label_id;
        int count;
    };
    const std::array totals{HistoryTotal{"duel", "history.duel", records_.rounds_of_all_sets()},
                            HistoryTotal{"vault", "history.vault", vault_.stats().games},
                            HistoryTotal{"gauntlet", "history.gauntlet", live_.progress().runs},
                            HistoryTotal{"globe", "history.online", online_.tally().rounds()}};
    const Profile& profile = profiles_.current();
    canvas.panel({theme::margin, 116, 1184, 256}, {});
    draw_profile_badge(canvas, profile, Rect::around({184, 218}, 140));
    draw_fitted(canvas, name_of(context.text, profile), {184, 328}, 240,
                heavy(theme::large, theme::ink, Align::Centre));
    float x = 432;
    for (const HistoryTotal& total : totals) {
        canvas.fill({x - 114, 148, 2, 192}, theme::edge);
        draw_icon(canvas, total.icon, {x, 180}, 60, theme::player);
        draw_fitted(canvas, std::to_string(std::lround(total.count * double{grown_})), {x, 262}, 208,
                    heavy(theme::banner, theme::ink, Align::Centre));
        canvas.text(context.text(total.label_id), {x, 324}, caption(theme::muted, Align::Centre));
        x += 228;
    }
}

void HistoryScene::draw_export(Canvas& canvas, Rect card) const {
    const Catalogue& text = context.text;
    const Rect inside = card.grown(-32);
    const float middle = card.centre().x;
    const TextStyle words = plain(theme::ink, Align::Centre);
    switch (status().stage) {
        case ExportStatus::Stage::Idle:
            draw_paragraph(canvas, text("history.export_about"), inside, words);
            break;
        case ExportStatus::Stage::Working:
            canvas.text(text("history.exporting"), card.centre() - Vec2{0, 24}, words);
            canvas.fill({middle - 200, card.centre().y + 20, 400, 8}, theme::raised);
            canvas.fill({middle - 50 + 150 * std::sin(seconds_ * 3), card.centre().y + 20, 100, 8},
                        theme::player);
            break;
        case ExportStatus::Stage::Done:
            draw_with_icon(canvas, "win", text("history.exported", {{"count", status().rows}}),
                           {middle, card.y + 60}, heavy(theme::large, theme::health, Align::Centre));
            draw_fitted(canvas,
                        context.page != nullptr ? text("browser.downloads")
                                                : status().folder.parent_path().string() + '/',
                        {middle, card.y + 134}, inside.w, plain(theme::muted, Align::Centre));
            canvas.text(status().folder.filename().string(), {middle, card.y + 182},
                        heavy(theme::large, theme::gold, Align::Centre));
            break;
        case ExportStatus::Stage::Failed:
            draw_paragraph(canvas, text.say(Notice{"history.export_failed", {}, status().failure}), inside,
                           plain(theme::harm, Align::Centre));
            break;
    }
}

}  // namespace sg
