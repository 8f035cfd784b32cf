// The host's side: the simulation, and its saved game.

#ifndef HARBOUR_HPP
#define HARBOUR_HPP

#include "game.hpp"

#include <map>
#include <string>
#include <vector>

class Harbour {
public:
    // Goes on from the game in `save_file`, or starts a new one if there is no such file.
    Harbour(const char *name, std::string save_file, Network network);
    // Empty unless it could not start.
    const std::string &problem() const { return problem_; }

    void frame();
    bool save() const;

    snisnet::own::Server server;

private:
    struct Freighter {
        std::uint32_t ship, hold; // Its two objects.
        Vec3 position, destination;
        std::vector<Lot> cargo;
    };

    bool load(std::istream &file);
    void add_crate(Crate crate);
    void launch(std::uint32_t crew, Vec3 position, std::vector<Lot> cargo);
    void steer(const snisnet_server_event &request);
    void fly(std::uint32_t crew, Freighter &freighter, float seconds);

    std::string save_file_, problem_;
    std::map<std::uint32_t, Freighter> freighters_; // By crew.
    std::map<std::uint32_t, Crate> crates_;         // By object.
};

#endif
