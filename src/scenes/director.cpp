#include "scenes/director.hpp"

#include "scenes/screen_factory.hpp"
#include "scenes/widgets/cycle.hpp"
#include "session/session.hpp"

namespace sg {

Director::Director(Session& session, const Catalogue& text, Audio& audio, Haptics& haptics,
                   Clipboard& clipboard, Camera& camera, InputMapper& input)
    : session_(session),
      input_(input),
      cosmetic_(session.seed(), Stream::Cosmetic),
      camera_(camera),
      context_{text,
               session.settings(),
               audio,
               haptics,
               clipboard,
               input,
               *this,
               cosmetic_,
               seating_,
               camera_,
               [&session](Notice notice) { session.notify(std::move(notice)); }} {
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
        input.action == Action::Click ? hints_.action_at(input.pointer) : std::nullopt;
    return clicked ? Input{*clicked} : input;
}

void Director::handle(const Input& input) {
    if (input.action == Action::FocusLost) focused_ = false;
    if (input.action == Action::FocusGained || input.is_press()) focused_ = true;
    if (input.action == Action::PadLost) toasts_.add({context_.text("notice.pad_lost"), "pad"});
    top().handle(input);
    follow_settings();
}

void Director::step() {
    if (const std::optional<Notice> fault = camera_.step(focused_ && top().wants_camera()))
        context_.notify(*fault);
    follow_settings();
    stack_.step(real(context_.settings.animation_speed) / 100);
    if (!top().hides_a_result()) announce_awards();
    follow_scenery();
    backdrop_.step();
    hints_.step();
    toasts_.step();
}

void Director::draw(Canvas& canvas, bool drawn_small) {
    Look look = look_of(context_.settings);
    look.large_text = look.large_text || drawn_small;
    canvas.set_look(look);
    backdrop_.draw(canvas);
    stack_.draw(canvas);
    hints_.draw(canvas, context_, top(), standing_warning());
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
        toasts_.add({context_.text("award.news", {{"name", context_.text.in("award.name", id)}}), "trophy"});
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
