// second-guess-server: a room server without a window.
#include <csignal>
#include <iostream>

#include "cli/program.hpp"
#include "net/connection.hpp"
#include "net/invitation.hpp"
#include "net/transport/certificate.hpp"
#include "net/transport/site.hpp"
#include "net/transport/websocket.hpp"
#include "store/files/folders.hpp"
#include "store/files/text_file.hpp"
#include "store/online/key_file.hpp"

namespace sg::net {
namespace {

constexpr Millis longest_wait{20};
constexpr Millis time_to_say_goodbye = std::chrono::seconds(2);
// Open files that are not connections, such as standard output.
constexpr int other_files = 32;

volatile std::sig_atomic_t stop_asked = 0;

Credentials credentials_from(const std::string& certificate_file, const std::filesystem::path& key_file) {
    if (!certificate_file.empty())
        return {read_text_file(key_file, longest_key_file),
                read_text_file(certificate_file, longest_key_file), ServerKey(verified_name)};
    const std::string key = load_or_make_key(key_file, make_private_key);
    try {
        return self_made_credentials(key);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(key_file.string() + ": " + error.what());
    }
}

// Refuses a folder that would publish the private key.
std::shared_ptr<const Site> site_from(const std::filesystem::path& folder,
                                      const std::filesystem::path& key_file) {
    auto site = std::make_shared<const Site>(folder);
    if (!key_file.empty() && *std::filesystem::relative(key_file, folder).begin() != "..")
        throw std::runtime_error("--site: " + folder.string() + " holds the private key, " +
                                 key_file.string());
    return site;
}

// Lowers the number of rooms if the system allows too few open files for them.
void fit_to_open_files(ServerLimits& limits, bool has_site) {
    const int wanted = limits.sockets() + (has_site ? static_cast<int>(most_downloads) : 0) + other_files;
    const int granted = allow_open_files(wanted);
    if (granted == wanted) return;
    limits.rooms -= (wanted - granted + 1) / 2;
    const std::string cause = "the system allows only " + std::to_string(granted) + " open files";
    if (limits.rooms < 1) throw std::runtime_error(cause);
    std::cerr << "second-guess-server: " << cause << ", so there will be at most " << limits.rooms
              << " rooms\n";
}

std::unique_ptr<Transport> listen_as(const ListenSetup& setup) try {
    return WebSocketNetwork().listen(setup);
} catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot listen on " + text_with_port(setup.at) + ": " + error.what());
}

void serve(const ListenSetup& setup, const ServerLimits& limits) {
    ServerSocket socket(listen_as(setup), limits);
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_asked = 1; });
    survive_closed_output();
    std::string greeting =
        "listening on " + text_with_port({setup.at.host, socket.transport().port()}) + '\n';
    if (setup.credentials && setup.credentials->key != verified_name)
        greeting +=
            "check " + short_check(setup.credentials->key) + "\nfingerprint " + setup.credentials->key + '\n';
    std::cout << greeting << std::flush;
    while (stop_asked == 0) socket.poll(steady_time(), longest_wait);

    socket.stop();
    const Millis end = steady_time() + time_to_say_goodbye;
    while (socket.transport().has_connections() && steady_time() < end)
        socket.poll(steady_time(), longest_wait);
    std::cout << "stopped\n";
}

void run(CommandLine& app) {
    std::string bind = "0.0.0.0";
    int port = default_port;
    std::string certificate_file;
    std::string key_file;
    std::string site_folder;
    bool plain = false;
    ServerLimits limits;
    int rules_megabytes = static_cast<int>(limits.rules_bytes / megabyte);

    app.set_version_flag("--version",
                         "second-guess-server " SG_VERSION ", protocol " + std::to_string(protocol_version));
    app.add_option("--bind", bind, "The IPv4 or IPv6 address to listen on")
        ->type_name("IP")
        ->capture_default_str();
    add_number(app, "--port", port, {0, 65535}, "The TCP port; 0 takes any free one");
    CLI::Option* key =
        app.add_option("--key", key_file, "The private key. Without --cert, it is made if it is missing")
            ->type_name("FILE");
    app.add_option("--cert", certificate_file, "A certificate chain for this server's name")
        ->type_name("FILE")
        ->needs(key);
    app.add_flag("--plain", plain, "No TLS, for a proxy on this machine. Needs a loopback --bind")
        ->excludes(key);
    app.add_option("--site", site_folder, "Also serve this folder's files, such as the game's web page")
        ->type_name("DIR");
    add_number(app, "--max-rooms", limits.rooms, {1, ServerLimits::most_rooms}, "Rooms at once");
    add_number(app, "--max-per-address", limits.per_address, {2, 4000},
               "Players, and rooms, from one address");
    add_number(app, "--max-rules-mb", rules_megabytes, {1, 128}, "Memory for all the rooms' rule sets");
    app.read();
    const std::optional<std::string> ip = parse_ip(CLI::detail::trim_copy(bind));
    if (!ip)
        throw std::runtime_error("--bind: '" + bind +
                                 "' is not an IPv4 address, such as 127.0.0.1, or an IPv6 one");
    limits.rules_bytes = rules_megabytes * megabyte;
    fit_to_open_files(limits, !site_folder.empty());
    ListenSetup setup{.at = {*ip, static_cast<std::uint16_t>(port)},
                      .handshakes_per_origin = limits.per_address};
    if (!plain && key_file.empty()) key_file = (player_folders({}).data / "server.key").string();
    if (!plain) setup.credentials = credentials_from(certificate_file, key_file);
    if (!site_folder.empty()) setup.site = site_from(site_folder, key_file);
    serve(setup, limits);
}

}  // namespace
}  // namespace sg::net

int main(int argc, char** argv) {
    return sg::run_program("second-guess-server",
                           "A room server for Second Guess. Players meet here by a room's code.", argc, argv,
                           sg::net::run);
}
