package dev.borough.base.possession;

import dev.borough.api.ModContext;
import dev.borough.api.action.Actions;
import dev.borough.api.base.BaseActions;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Systems;
import dev.borough.api.ghost.GhostOwner;
import dev.borough.api.possession.MoveIntent;
import dev.borough.api.possession.Pawn;
import dev.borough.api.possession.PossessedBy;

/** Registers this package's actions, rules and systems. */
public final class Possession {
    private Possession() {}

    /** @param numbers the prefab with the {@link Tuning} */
    public static void setUp(ModContext mod, Entity numbers) {
        Actions actions = mod.actions();
        actions.add(BaseActions.Possess.class, setup -> new Controllers(setup, numbers)::possess);
        actions.add(BaseActions.Release.class, setup -> new Controllers(setup, numbers)::release);
        actions.addIntent(BaseActions.Steer.class, setup -> new Controllers(setup, numbers)::steer);
        actions.add(BaseActions.View.class, setup -> new Controllers(setup, numbers)::view);

        actions.rule("not_oneself", BaseActions.Possess.class, setup -> {
            Controllers controllers = new Controllers(setup, numbers);
            return (possess, request) -> possess.target.equals(controllers.find(request.player()))
                    ? "a player cannot possess themselves"
                    : null;
        });
        actions.rule("possessable", BaseActions.Possess.class, setup -> {
            Lookup<Pawn> pawns = setup.read(Pawn.class);
            return (possess, request) -> pawns.has(possess.target) ? null : "that is no vehicle or citizen";
        });

        Systems systems = mod.systems();
        systems.add("player_input", Phase.INPUT, PlayerInputSystem::new).predicted();
        systems.add("possession", Phase.INPUT, PossessionSystem::new)
                .after("player_input")
                .predicted();
        systems.add("character_movement", Phase.FIXED_UPDATE, CharacterMovementSystem::new)
                .predicted();
        systems.add("camera", Phase.LATE_UPDATE, CameraSystem::new).predicted();
    }

    /** Takes the link off a pawn, and its intent. */
    static void free(Entity pawn, CommandBuffer commands) {
        commands.remove(pawn, PossessedBy.class);
        commands.remove(pawn, GhostOwner.class);
        commands.add(pawn, new MoveIntent());
    }
}
