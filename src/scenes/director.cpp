#include "scenes/director.hpp"

#include "scenes/screen_factory.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/cycle.hpp"
#include "session/session.hpp"
#include "text/letters.hpp"

namespace sg {

Director::Director(Session& session, const Catalogue& text, Audio& audio, Haptics& haptics,
                   Clipboard& clipboard, Camera& camera, InputMapper& input)
    : session_(session),
      input_(input),
      clipboard_(clipboard),
      cosmetic_(session.seed(), Stream::Cosmetic),
      camera_(camera),
      context_{text,
               session.settings(),
               audio,
               haptics,
               input,
               *this,
               cosmetic_,
               seating_,
               camera_,
               [&session](Notice notice) { session.notify(std::move(notice)); },
               [this](Action action) { pass_on({action}); }} {
    follow_settings();
}

void Director::go(const Route& to) {
    stack_.clear();
    open(to);
    if (!top().music()) context_.audio.play_music(Music::Title);
}

void Director::open(const Route& to) {
    stack_.push(make_screen(to, context_, session_, last_mode_));
    on_top_changed();
}

void Director::close() {
    stack_.pop();
    stack_.top() == nullptr ? open(route::Title{}) : on_top_changed();
}

Input Director::resolve_prompt_click(const Input& input) const {
    const std::optional<Action> clicked =
        input.action == Action::Click && !top().guarded() ? hints_.action_at(input.pointer) : std::nullopt;
    return clicked ? Input{*clicked} : input;
}

void Director::handle(const Input& input) {
    if (input.action == Action::FocusLost) focused_ = false;
    if (input.action == Action::FocusGained || input.is_press()) focused_ = true;
    if (input.action == Action::PadLost) toasts_.add({context_.text("notice.pad_lost"), "pad"});
    if (input.action == Action::UnmappedPlugged)
        toasts_.add({context_.text("notice.pad_unmapped", {{"name", input.text}}), "pad"});
    if (!top().guard().swallows(input, top().controls())) pass_on(input);
    follow_settings();
}

void Director::pass_on(const Input& input) {
    // Only a button asks for the set-up, because a wheel or a throttle may move by itself.
    const bool unmapped_button = input.action == Action::UnmappedPress && input.text.starts_with('b');
    if (unmapped_button && top().name() != "pad_setup")
        context_.open(route::PadSetup{input.from.pad});
    else if (input.action == Action::Paste && top().takes_paste())
        paste();
    else if (input.action == Action::Copy && !top().text_to_copy().empty())
        copy();
    else
        top().handle(input);
}

void Director::copy() {
    const bool copied = clipboard_.copy(top().text_to_copy());
    context_.audio.play(copied ? Sound::Confirm : Sound::Deny);
    toasts_.add({context_.text(copied ? top().copied_notice() : "notice.not_copied"), "copy"});
}

void Director::paste() {
    constexpr std::size_t most_pasted_bytes = 1000;
    const std::string whole = clipboard_.paste();
    const std::string line = whole.size() <= most_pasted_bytes ? as_one_line(whole) : "";
    if (!line.empty()) {
        top().handle({.action = Action::Type, .text = line, .pasted = true});
        return;
    }
    context_.audio.play(Sound::Deny);
    toasts_.add(
        {context_.text(whole.size() > most_pasted_bytes ? "keypad.paste_long" : "notice.nothing_to_paste"),
         "copy"});
}

std::optional<Rect> Director::text_field() const {
    if (!takes_text(top().controls())) return std::nullopt;
    return top().controls() == InputMode::Dial ? safe_readout : top().text_field();
}

void Director::step() {
    if (const std::optional<Notice> fault = camera_.step(focused_ && top().wants_camera()))
        context_.notify(*fault);
    follow_settings();
    Screen* const before = &top();
    before->guard().step();
    stack_.step(real(context_.settings.animation_speed) / 100);
    // No press asked for this menu, so the player may still be pressing for the last screen.
    if (&top() != before && top().controls() == InputMode::Menu) top().guard().raise();
    if (!top().hides_a_result()) announce_awards();
    follow_scenery();
    backdrop_.step();
    hints_.step();
    toasts_.step();
}

void Director::draw(Canvas& canvas, bool drawn_small) {
    Look look = look_of(context_.settings);
    if (drawn_small) look.text_scale = std::max(look.text_scale, theme::modest_text_scale);
    canvas.set_look(look);
    backdrop_.draw(canvas);
    stack_.draw(canvas);
    hints_.draw(canvas, context_, top(), standing_warning(), toasts_.showing());
}

std::vector<SceneInfo> Director::inspect() const {
    return stack_.inspect({.reduced_motion = context_.settings.reduced_motion});
}

void Director::announce(std::string message) {
    context_.audio.play(Sound::Notice);
    toasts_.add({std::move(message)});
}

std::string Director::standing_warning() const {
    if (session_.profiles().next_visit() &&
        session_.exporter().status().stage == ExportStatus::Stage::Working)
        return context_.text("hint.finishing_export");
    const std::optional<SaveTrouble>& trouble = session_.save_trouble();
    return trouble ? context_.text(trouble->backup_has_all ? "hint.backup_only" : "hint.cannot_save") : "";
}

void Director::announce_awards() {
    for (const std::string_view id : session_.achievements().take_new()) {
        context_.audio.play(Sound::Achievement);
        // The first sentence says what earns the award. The rest is advice.
        const std::string how = context_.text.in("award.how", id);
        const std::string deed = how.substr(0, std::min(how.find('.'), how.find("。")));
        toasts_.add(
            {context_.text("award.news", {{"name", context_.text.in("award.name", id)}, {"deed", deed}}),
             "trophy"});
    }
}

// The cast is safe, because every scene on the stack is a Screen.
Screen& Director::top() const {
    return static_cast<Screen&>(*stack_.top());
}

Mode Director::mode() const {
    for (const Scene* scene : stack_.open_scenes())
        if (const std::optional<Mode> own = static_cast<const Screen*>(scene)->mode()) return *own;
    return Mode::Duel;
}

void Director::follow_settings() {
    const Settings& settings = context_.settings;
    const int family = position_in(prompt_choices, settings.prompts) - 1;
    input_.configure({real(settings.dead_zone) / 100, settings.swap_confirm,
                      family < 0 ? std::nullopt : std::optional(static_cast<PadFamily>(family))});
    if (applied_bindings_ == settings.bindings) return;
    applied_bindings_ = settings.bindings;
    std::vector<std::string> refused;
    input_.remap({settings.bindings, refused});
    for (const std::string& key : refused) session_.preferences().report_bad_binding(key);
}

void Director::follow_scenery() {
    if (const std::optional<Scenery> wanted = top().scenery()) backdrop_.change_to(*wanted);
}

void Director::on_top_changed() {
    hints_.reset();
    follow_scenery();
    if (const std::optional<Music> music = top().music()) context_.audio.play_music(*music);
    last_mode_ = top().mode().value_or(last_mode_);
}

}  // namespace sg
