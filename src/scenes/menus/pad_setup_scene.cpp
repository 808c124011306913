#include "scenes/menus/pad_setup_scene.hpp"

#include "engine/input/prompts.hpp"

namespace sg {
namespace {

struct AskedControl {
    Button button;
    Vec2 at;  // on the picture of an arcade stick
    float size;
};

constexpr Rect stick_body{310, 282, 660, 270};
constexpr Vec2 stick_lever{440, 430};
// In the order of asking. Confirm is first, because it then skips and keeps.
constexpr auto asked_controls = std::to_array<AskedControl>({
    {Button::South, {630, 490}, 72},
    {Button::East, {716, 470}, 72},
    {Button::West, {642, 402}, 72},
    {Button::North, {728, 382}, 72},
    {Button::Up, stick_lever + Vec2{0, -72}, 50},
    {Button::Down, stick_lever + Vec2{0, 72}, 50},
    {Button::Left, stick_lever + Vec2{-72, 0}, 50},
    {Button::Right, stick_lever + Vec2{72, 0}, 50},
    {Button::Start, {620, 318}, 42},
    {Button::RightShoulder, {816, 386}, 72},
    {Button::LeftShoulder, {902, 402}, 72},
    {Button::Select, {564, 318}, 42},
    {Button::RightTrigger, {804, 474}, 72},
    {Button::LeftTrigger, {890, 490}, 72},
});
constexpr int first_optional_step = 8;
constexpr int checking_step = static_cast<int>(asked_controls.size());

}  // namespace

std::vector<Hint> PadSetupScene::hints() const {
    if (step_ < first_optional_step) return {{Action::Back, "pad_setup.cancel"}};
    return {{Action::Confirm, step_ == checking_step ? "pad_setup.keep" : "pad_setup.skip"},
            {Action::Back, "pad_setup.cancel"}};
}

void PadSetupScene::handle(const Input& input) {
    const bool own = input.from == Controller{Controller::Kind::Pad, pad_};
    if (input.action == Action::Back || (own && input.action == Action::UnmappedLost))
        context.go_back();
    else if (input.action == Action::Confirm && step_ >= first_optional_step)
        go_on();
    else if (own && input.action == Action::UnmappedPress)
        take(input.text);
}

void PadSetupScene::take(const std::string& control) {
    const auto used = std::ranges::find(mapping_, control, &PadMapping::value_type::second);
    const bool is_new = used == mapping_.end();
    refused_ = false;
    if (is_new && step_ < checking_step) {
        mapping_[asked_controls[step_++].button] = control;
        context.audio.play(Sound::Tick);
    } else if (!is_new && used->first == Button::South && step_ >= first_optional_step) {
        go_on();
    } else if (!is_new && used->first == Button::East && step_ == checking_step) {
        mapping_.clear();
        step_ = 0;
        context.audio.play(Sound::Back);
    } else {
        refused_ = step_ < checking_step;
        context.audio.play(Sound::Deny);
    }
}

void PadSetupScene::go_on() {
    refused_ = false;
    context.audio.play(Sound::Confirm);
    if (step_ < checking_step) {
        step_ += 1;
        return;
    }
    if (context.map_pad) context.map_pad(pad_, mapping_);
    context.navigator.close();
}

void PadSetupScene::draw(Canvas& canvas) const {
    constexpr Rect panel{230, 70, 820, 566};
    const Catalogue& text = context.text;
    const bool checking = step_ == checking_step;
    canvas.panel(panel, dialog_panel(theme::gold));
    canvas.text(text("pad_setup.heading"), {stage.w / 2, 124}, neon(theme::heading, theme::gold));
    draw_paragraph(
        canvas,
        checking ? text("pad_setup.check") : text.in("pad_setup.ask", name_of(asked_controls[step_].button)),
        {panel.x + 40, 166, panel.w - 80, 100}, heavy(theme::large, theme::ink, Align::Centre));

    canvas.panel(stick_body, {theme::panel, theme::edge, 40});
    canvas.panel(Rect::around(stick_lever, 66),
                 {theme::machine, theme::machine, 33, theme::machine.faded(0.4F)});
    for (int step = 0; step < checking_step; ++step) draw_control(canvas, step);

    std::string note = text("pad_setup.progress", {{"number", step_ + 1}, {"count", checking_step}});
    if (step_ >= first_optional_step) note = text(checking ? "pad_setup.again" : "pad_setup.optional");
    draw_paragraph(canvas, refused_ ? text("pad_setup.taken") : note, {panel.x + 40, 558, panel.w - 80, 72},
                   caption(refused_ ? theme::harm : theme::muted, Align::Centre));
}

void PadSetupScene::draw_control(Canvas& canvas, int step) const {
    const AskedControl& control = asked_controls[step];
    const bool asked = step == step_;
    const bool known = mapping_.contains(control.button);
    const Rect disc = Rect::around(control.at, control.size);
    const Color lit = asked ? theme::gold : theme::player;
    if (asked) {
        const float pulse = canvas.look().reduced_motion ? 0 : 0.2F * std::sin(seconds_ * 5);
        canvas.glow(disc.grown(34), theme::gold.faded(0.6F + pulse));
    }
    canvas.panel(disc, asked || known ? solid_panel(lit, disc.w / 2)
                                      : PanelStyle{theme::raised, theme::edge, disc.w / 2});
    const Color ink = asked || known ? theme::ground : theme::muted;
    const Prompt mark = context.input.prompt_of(control.button, {Controller::Kind::Pad, pad_});
    if (mark.icon.empty())
        canvas.text(mark.label, control.at, cramped(heavy(theme::body, ink, Align::Centre)));
    else
        canvas.sprite(mark.icon, Rect::around(control.at, control.size * 0.55F), {ink});
}

}  // namespace sg
