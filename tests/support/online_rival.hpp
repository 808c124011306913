// A room server on loopback, with a player who keeps a room open there and answers every round.
#pragma once

#include "net/connection.hpp"
#include "net/transport/certificate.hpp"
#include "net/transport/websocket.hpp"
#include "session/session.hpp"
#include "support/scratch_folder.hpp"

namespace sg {

class OnlineRival {
public:
    explicit OnlineRival(Format format) : format_(format) {}

    std::string address() const { return net::address_text({"127.0.0.1", server_.transport().port()}); }
    // Empty unless a seat is free.
    std::string code() {
        const OnlineView& view = session_.online().view();
        return view.stage == OnlineStage::Waiting ? view.code : "";
    }

    void open_room() { session_.online().open_room(address(), "RIVAL", session_.rules(), format_); }

    void poll() {
        server_.poll(net::steady_time());
        session_.poll();
        LiveOnline& online = session_.online();
        if (online.view().stage == OnlineStage::Off || online.view().stage == OnlineStage::Closed)
            open_room();
        online.confirm_check();
        online.pick(Throw::Rock);
        if (!online.view().wants_rematch[0]) online.ask_rematch();
    }

private:
    Format format_;
    net::ServerSocket server_{net::WebSocketNetwork().listen(
                                  {{"127.0.0.1", 0}, net::self_made_credentials(net::make_private_key())}),
                              {}};
    ScratchFolder folder_;
    Session session_{{.folders = player_folders(folder_.path())}};
};

}  // namespace sg
