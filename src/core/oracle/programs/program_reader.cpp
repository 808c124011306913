#include "core/oracle/programs/program_reader.hpp"

#include <stdexcept>

namespace sg::prediction {
namespace {

// Creates the mixers, with horizons in rounds. Do not reorder them: the fitted weights refer to them by
// index.
std::vector<Mixer> make_mixers() {
    return {
        HorizonMixer(/*horizon=*/5),
        HorizonMixer(/*horizon=*/12),
        HorizonMixer(/*horizon=*/35),
        HorizonMixer(/*horizon=*/120),
        HorizonMixer(/*horizon=*/600),
        BayesMixer(/*horizon=*/20, /*change=*/0.02F),
        BayesMixer(/*horizon=*/300, /*change=*/0.002F),
        LogisticMixer(/*horizon=*/50, /*rate=*/0.03F),
        LogisticMixer(/*horizon=*/1000, /*rate=*/0.008F),
    };
}

}  // namespace

ProgramReader::ProgramReader() : mixers_(make_mixers()) {
    fill(sheet_);
    if (sheet_.guesses.size() != guess_count)
        throw std::logic_error("GuessPanel::guess_count is out of date");
    named_ = named_throws(sheet_.guesses);
    odds_.fill(even_odds);
}

void ProgramReader::fill(GuessSheet& sheet) const {
    sheet.guesses.clear();
    player_panel_.guess(sheet);
    mirror_panel_.guess(sheet);
}

void ProgramReader::observe(Exchange throws) {
    for (Mixer& mixer : mixers_)
        std::visit([&](auto& kind) { kind.learn(named_, index_of(throws.player)); }, mixer);
    player_panel_.observe(throws);
    mirror_panel_.observe({.player = throws.machine, .machine = throws.player});
    fill(sheet_);
    named_ = named_throws(sheet_.guesses);
    for (std::size_t at = 0; at < mixer_count; ++at)
        odds_[at] = std::visit([&](const auto& kind) { return kind.odds(named_); }, mixers_[at]);
}

void ProgramReader::give_evidence(int expected, const std::array<float, mixer_count>& weights,
                                  std::vector<Evidence>& evidence) const {
    std::vector<Source> sources;
    GuessSheet sheet{.sources = &sources};
    fill(sheet);
    const std::vector<Guess>& guesses = sheet.guesses;

    std::vector<float> credit(guesses.size());
    for (std::size_t at = 0; at < mixer_count; ++at) {
        std::vector<float> support(guesses.size());
        float sum = 0;
        for (std::size_t index = 0; index < guesses.size(); ++index) {
            if (guesses[index] == no_guess) continue;
            const auto ask = [&](const auto& kind) { return kind.support(index, guesses[index], expected); };
            support[index] = std::max(0.0F, std::visit(ask, mixers_[at]));
            sum += support[index];
        }
        if (sum <= 0) continue;
        for (std::size_t index = 0; index < guesses.size(); ++index)
            credit[index] += weights[at] * support[index] / sum;
    }

    for (std::size_t index = 0; index < guesses.size(); ++index) {
        Source source = sources[index];
        // The second half are the mirror panel's guesses about the machine. A guess that the machine repeats
        // its throw is reported as a simple reply.
        if (index >= guesses.size() / 2) {
            const bool last_throw = source.context.frame == Frame::Step && source.context.items() == 0;
            source = last_throw ? Source{Family::Replies, {.frame = Frame::Reply}} : Source{Family::Mirror};
        }
        evidence.push_back({source, credit[index], guesses[index] == expected});
    }
}

}  // namespace sg::prediction
