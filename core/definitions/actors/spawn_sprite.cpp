// Finds the sprite that an actor shows once it has spawned. Jumps in action functions are not followed.

#include "core/definitions/actors/actor_classes.h"

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

/// The states of a class, from a label to their end.
struct StateRun {
    const ActorClass* owner = nullptr;
    std::span<const StateItem> items;
};

StateRun findLabel(const ActorClass* actor, const std::string& label) {
    for (; actor; actor = actor->parent) {
        const auto found = std::ranges::find_last_if(actor->definition->states, [&](const StateItem& item) {
            return item.kind == StateItem::Kind::Label && item.name == label;
        });
        if (!found.empty())
            return {actor, found};
    }
    return {};
}

/// A `goto` is resolved in the class that has it, so it never leads to a descendant's states.
StateRun findGotoTarget(const ActorClass* owner, std::string label) {
    if (const std::size_t colons = label.find("::"); colons != std::string::npos) {
        const std::string scope = label.substr(0, colons);
        label.erase(0, colons + 2);
        if (scope == "super")
            owner = owner->parent;
        else
            while (owner && lowerCased(owner->definition->name) != scope)
                owner = owner->parent;
    }
    if (const StateRun run = findLabel(owner, label); run.owner)
        return run;
    // Of the states of GZDoom's own classes, only Spawn is known.
    while (owner && !owner->isBuiltIn())
        owner = owner->parent;
    return findLabel(owner, "spawn");
}

struct SpawnPicture {
    std::string sprite;
    bool isBright = false;
};

class StateWalker {
public:
    /// Follows the states until they end or show a lasting sprite.
    void follow(StateRun run) {
        std::size_t framesToSkip = 0;
        for (int jump = 0; run.owner && jump < definition_limits::chainLength; ++jump) {
            const StateRun current = std::exchange(run, {});
            for (const StateItem& item : current.items) {
                if (item.kind == StateItem::Kind::Frames) {
                    const std::size_t skipped = std::min(framesToSkip, item.frames.size());
                    framesToSkip -= skipped;
                    if (skipped < item.frames.size())
                        show(item, item.frames[skipped]);
                    if (lasting)
                        return;
                } else if (item.kind != StateItem::Kind::Label && framesToSkip == 0) {
                    if (item.kind == StateItem::Kind::Goto)
                        run = findGotoTarget(current.owner, item.name);
                    framesToSkip = run.owner && !run.owner->isBuiltIn() ? item.offset : 0;
                    break;
                }
            }
        }
    }

    void show(const StateItem& item, char frame) {
        if (item.name != "####" && item.name != "----")
            m_sprite = item.name;
        if (item.name != "----" && frame != '#')
            m_frame = frame;
        staysInvisible = staysInvisible || (m_sprite == "TNT1" && !item.isInstant);
        if (auto& slot = item.isInstant ? instant : lasting; !slot && m_sprite != "TNT1")
            slot = SpawnPicture{m_sprite + m_frame, item.isBright};
    }

    std::optional<SpawnPicture> lasting;
    std::optional<SpawnPicture> instant;
    bool staysInvisible = false;

private:
    std::string m_sprite = "TNT1";
    char m_frame = 'A';
};

} // namespace

void findSpawnSprite(ActorClass& actor) {
    const StateRun spawn = findLabel(&actor, "spawn");
    StateWalker walker;
    walker.follow(spawn);
    // Spawn states that take no time usually end in a jump to one of the states after them.
    if (!walker.staysInvisible && !walker.instant)
        for (const StateItem& item : spawn.items)
            if (item.kind == StateItem::Kind::Frames && !item.frames.empty() && !walker.lasting)
                walker.show(item, item.frames.front());
    for (const char* label : {"idle", "see", "active"})
        if (!walker.lasting && !walker.instant)
            walker.follow(findLabel(&actor, label));
    const SpawnPicture picture = walker.lasting.value_or(walker.instant.value_or(SpawnPicture()));
    actor.sprite = picture.sprite;
    actor.fullBright = picture.isBright;
}

} // namespace wadwright
