#include "scenes/records/records_scene.hpp"

#include "scenes/records/duel_page.hpp"
#include "scenes/records/history_page.hpp"
#include "scenes/records/streaks_page.hpp"
#include "scenes/records/tells_page.hpp"
#include "scenes/records/vault_pages.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr Motion charts_growing{.seconds = 0.6F};

}  // namespace

RecordsScene::RecordsScene(const Context& cabinet, std::string_view first_page_id)
    : Screen(cabinet), rules_(cabinet.session.rules()), match_rounds_(cabinet.session.duel().match().rounds) {
    context.session.records().refresh();
    pages_.push_back(std::make_unique<DuelPage>(context));
    pages_.push_back(std::make_unique<TellsPage>(context));
    pages_.push_back(std::make_unique<HistoryPage>(context));
    pages_.push_back(std::make_unique<StreaksPage>(context));
    pages_.push_back(std::make_unique<VaultPage>(context));
    pages_.push_back(std::make_unique<VaultMapsPage>(context));
    while (pages_.at(current_)->title_id() != first_page_id) current_ += 1;
    current_shown_.jump_to(real(current_));
    tweens().move(grown_, charts_growing);
}

std::vector<Hint> RecordsScene::hints() const {
    std::vector<Hint> hints{{Action::Back, "hint.back"}, {Action::Right, "hint.next_page"}};
    for (const Hint& hint : pages_[current_]->hints()) hints.push_back(hint);
    return hints;
}

void RecordsScene::handle(const Input& input) {
    if (outlived_its_match()) return;
    if (input.is_press()) tweens().finish();
    const int by =
        input.along(Action::Left, Action::Right) + input.along(Action::PreviousTab, Action::NextTab);
    if (by != 0) {
        if (!input.repeat) turn_to((current_ + by + page_count()) % page_count());
    } else if (input.action == Action::Back) {
        context.go_back();
    } else {
        pages_[current_]->handle(input);
        for (int index = 0; index < page_count(); ++index)
            if (input.action == Action::Click && tab(real(index)).contains(input.pointer)) turn_to(index);
    }
}

void RecordsScene::turn_to(int index) {
    current_ = index;
    context.audio.play("move");
    tweens().move(grown_, charts_growing);
    tweens().move(arrived_, {.seconds = 0.2F});
}

Rect RecordsScene::tab(float index) const {
    constexpr float pitch = 156;
    return {Page::area.right() + (index - real(page_count())) * pitch + 8, 34, pitch - 8, 48};
}

bool RecordsScene::outlived_its_match() const {
    return context.session.rules() != rules_ || context.session.duel().match().rounds < match_rounds_;
}

// Choosing a set starts a new match, so the screens of the old one may not be gone back to.
void RecordsScene::update() {
    if (!outlived_its_match()) return;
    context.session.set_mode(Mode::Duel);
    context.navigator.go({Place::Records});
}

void RecordsScene::animate() {
    current_shown_.step_toward(real(current_));
    pages_[current_]->step();
}

void RecordsScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("menu.records"));
    if (pages_[current_]->is_by_rule_set())
        draw_fitted(canvas, context.text("records.under", {{"rules", RuleArt(context.text, *rules_).name()}}),
                    {theme::margin, 95}, Page::area.w, caption(theme::gold));
    for (int index = 0; index < page_count(); ++index) canvas.panel(tab(real(index)), {});
    canvas.panel(tab(current_shown_.value()), lit_panel(theme::player));
    for (int index = 0; index < page_count(); ++index)
        canvas.text(context.text(pages_[index]->title_id()), tab(real(index)).centre(),
                    heavy(theme::body, index == current_ ? theme::ink : theme::muted, Align::Centre));
    const Layer layer(canvas, {.offset = {24 * (1 - arrived_), 0}, .opacity = arrived_});
    pages_[current_]->draw(canvas, grown_);
}

}  // namespace sg
