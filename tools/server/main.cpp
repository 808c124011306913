// second-guess-server: a room server without a window.
#include <csignal>
#include <cstring>
#include <iostream>

#include "cli/program.hpp"
#include "net/connection.hpp"

namespace sg::net {
namespace {

constexpr Millis longest_wait{20};
constexpr Millis time_to_say_goodbye = std::chrono::seconds(2);

volatile std::sig_atomic_t stop_asked = 0;

void serve(Endpoint at, ServerLimits limits) {
    const std::unique_ptr<ServerSocket> socket = ServerSocket::listen(at, limits);
    if (!socket) {
        const std::string cause = std::strerror(errno);
        throw std::runtime_error("cannot listen on " + ip_text(at.ip) + ":" + std::to_string(at.port) + ": " +
                                 cause);
    }
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_asked = 1; });
    std::signal(SIGPIPE, SIG_IGN);
    std::cout << "listening on " << ip_text(at.ip) << ':' << socket->transport().port() << '\n' << std::flush;
    while (stop_asked == 0) socket->poll(steady_time(), longest_wait);

    socket->stop();
    const Millis end = steady_time() + time_to_say_goodbye;
    while (socket->transport().has_connections() && steady_time() < end)
        socket->poll(steady_time(), longest_wait);
    std::cout << "stopped\n";
}

void run(CommandLine& app) {
    std::string bind = ip_text(every_interface);
    int port = default_port;
    ServerLimits limits;
    int rules_megabytes = static_cast<int>(limits.rules_bytes / megabyte);

    app.set_version_flag("--version",
                         "second-guess-server " SG_VERSION ", protocol " + std::to_string(protocol_version));
    app.add_option("--bind", bind, "The IPv4 address to listen on")->type_name("IP")->capture_default_str();
    add_number(app, "--port", port, {0, 65535}, "The UDP port; 0 takes any free one");
    add_number(app, "--max-rooms", limits.rooms, {1, ServerLimits::most_rooms}, "Rooms at once");
    add_number(app, "--max-per-address", limits.per_address, {2, 4000},
               "Connections, and rooms, from one address");
    add_number(app, "--max-rules-mb", rules_megabytes, {1, 128}, "Memory for all the rooms' rule sets");
    app.read();
    const std::optional<std::uint32_t> ip = parse_ip(CLI::detail::trim_copy(bind));
    if (!ip) throw std::runtime_error("--bind: '" + bind + "' is not an IPv4 address, such as 127.0.0.1");
    limits.rules_bytes = rules_megabytes * megabyte;
    serve({*ip, static_cast<std::uint16_t>(port)}, limits);
}

}  // namespace
}  // namespace sg::net

int main(int argc, char** argv) {
    return sg::run_program("second-guess-server",
                           "A room server for Second Guess. Players meet here by a room's code.", argc, argv,
                           sg::net::run);
}
