// The sounds, rumble and shake with which a safe's law answers a miss.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/vault/vault_door.hpp"

namespace sg {

inline void sound_law(const Context& context, const VaultView& view, VaultDoor& door) {
    const Answer heard = last_heard(view).answer;
    if (view.terms.law.echo && heard != Answer::Pending) context.audio.play(sound_of(heard));
    if (view.terms.law.toll) context.audio.play(Sound::Toll);
    if (view.terms.law.flight > 0) context.audio.play(Sound::Flee);
    if (view.terms.law.trips == 0 || heard != Answer::Lower) return;
    context.audio.play(Sound::Trip);
    context.haptics.rumble(0.7F, 0.25F);
    if (context.settings.shake_and_flash) door.shake();
}

}  // namespace sg
