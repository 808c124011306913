#include "scenes/records/records_scene.hpp"

#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr Motion charts_growing{.seconds = 0.6F};

TabRow tabs_for(const Context& context, const std::vector<std::unique_ptr<Page>>& pages, RecordsTab first) {
    const std::string_view first_id =
        std::array{"records.duel", "records.tells", "records.vault"}[static_cast<int>(first)];
    std::vector<std::string> ids;
    ids.reserve(pages.size());
    for (const auto& page : pages) ids.emplace_back(page->title_id());
    return {context, ids, 124, position_in(ids, first_id)};
}

}  // namespace

RecordsScene::RecordsScene(const Context& ctx, const LiveDuel& duel, std::vector<std::unique_ptr<Page>> pages,
                           RecordsTab first)
    : Screen(ctx),
      duel_(duel),
      pages_(std::move(pages)),
      rules_(duel.rules()),
      match_rounds_(duel.match().rounds),
      tabs_(tabs_for(ctx, pages_, first)) {
    tweens().move("grown", grown_, charts_growing);
}

std::vector<Hint> RecordsScene::hints() const {
    std::vector<Hint> hints{{Action::NextTab, "hint.next_page"}};
    for (const Hint& hint : page().hints()) hints.push_back(hint);
    hints.push_back({Action::Back, "hint.back"});
    return hints;
}

void RecordsScene::handle(const Input& input) {
    if (match_was_replaced()) return;
    if (input.is_press()) tweens().finish();
    const int across = input.along(Action::Left, Action::Right);
    if (tabs_.handle(input, page().can_move(across) ? 0 : across))
        tweens().move("grown", grown_, charts_growing);
    else if (input.action == Action::Back)
        context.go_back();
    else
        page().handle(input);
}

bool RecordsScene::match_was_replaced() const {
    return duel_.rules() != rules_ || duel_.match().rounds < match_rounds_;
}

// Closes the screens below if the player chose another rule set, because that starts a new match.
void RecordsScene::update() {
    if (match_was_replaced()) context.navigator.go(route::Records{RecordsTab::Duel});
}

void RecordsScene::animate() {
    tabs_.step();
    page().step();
}

void RecordsScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("menu.records"));
    if (page().is_by_rule_set())
        draw_fitted(canvas, context.text("records.under", {{"rules", RuleArt(context.text, *rules_).name()}}),
                    {theme::margin, 95}, Page::area.w, caption(theme::gold));
    tabs_.draw(canvas);
    const Layer layer(canvas, tabs_.arrival());
    page().draw(canvas, grown_);
}

}  // namespace sg
