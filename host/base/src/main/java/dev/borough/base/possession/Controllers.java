package dev.borough.base.possession;

import dev.borough.api.action.Act;
import dev.borough.api.base.BaseActions;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.ghost.GhostOwner;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.possession.Camera;
import dev.borough.api.possession.CameraTargets;
import dev.borough.api.possession.ControlRotation;
import dev.borough.api.possession.Controller;
import dev.borough.api.possession.MoveIntent;
import dev.borough.api.possession.Pawn;
import dev.borough.api.possession.PossessedBy;
import dev.borough.api.possession.Possessing;
import dev.borough.api.possession.ViewTarget;
import dev.borough.api.save.CityWide;

/** The handlers of the actions on a player's controller, which is made when it is first needed. */
final class Controllers {
    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Query1<Controller> all;
    private final Lookup<Possessing> possessing;
    private final Lookup<PossessedBy> possessedBy;
    private final Lookup<ViewTarget> views;
    private final Lookup<Pawn> pawns;

    Controllers(SystemSetup setup, Entity numbers) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        all = setup.query().read(Controller.class).build();
        possessing = setup.read(Possessing.class);
        possessedBy = setup.read(PossessedBy.class);
        views = setup.read(ViewTarget.class);
        pawns = setup.read(Pawn.class);
    }

    /** {@link Entity#NONE} if the player has none yet. */
    Entity find(int player) {
        Entity[] found = {Entity.NONE};
        all.forEach((entity, controller) -> {
            if (controller.player == player) found[0] = entity;
        });
        return found[0];
    }

    private Entity of(Act act, Entity firstShot) {
        Entity found = find(act.player());
        if (!found.isNone()) return found;
        Controller controller = new Controller();
        controller.player = act.player();
        Entity made = act.commands()
                .create(
                        controller,
                        GhostOwner.of(act.player()),
                        BaseActions.Steer.class,
                        MoveIntent.class,
                        ControlRotation.class,
                        ViewTarget.class,
                        Camera.class,
                        CameraSystem.Blend.class);
        if (!firstShot.isNone()) giveShot(made, firstShot, act.commands());
        return made;
    }

    private Entity of(Act act) {
        return of(act, tunings.get(numbers).shot);
    }

    void possess(BaseActions.Possess possess, Act act) {
        CommandBuffer commands = act.commands();
        Entity pawn = possess.target;
        unlink(find(act.player()), commands);
        if (possessedBy.has(pawn) && pawnOf(possessedBy.get(pawn).controller).equals(pawn))
            unlink(possessedBy.get(pawn).controller, commands);

        Possessing link = new Possessing();
        link.pawn = pawn;
        PossessedBy backLink = new PossessedBy();
        backLink.controller = of(act);
        commands.add(backLink.controller, link);
        commands.add(pawn, backLink);
        commands.add(pawn, GhostOwner.of(act.player()));
        commands.add(pawn, CityWide.class);
        if (!pawns.has(pawn)) return;
        Pawn standing = pawns.get(pawn);
        standing.speed = 0;
        commands.add(pawn, standing);
    }

    void release(BaseActions.Release release, Act act) {
        unlink(find(act.player()), act.commands());
    }

    private void unlink(Entity controller, CommandBuffer commands) {
        if (!possessing.has(controller)) return;
        commands.remove(controller, Possessing.class);
        Entity pawn = pawnOf(controller);
        if (possessedBy.has(pawn) && possessedBy.get(pawn).controller.equals(controller))
            Possession.free(pawn, commands);
    }

    private Entity pawnOf(Entity controller) {
        return possessing.has(controller) ? possessing.get(controller).pawn : Entity.NONE;
    }

    void steer(BaseActions.Steer steer, Act act) {
        act.commands().add(of(act), steer);
    }

    void view(BaseActions.View view, Act act) {
        Entity known = find(act.player());
        if (views.has(known)) act.commands().destroy(views.get(known).shot);
        giveShot(of(act, Entity.NONE), view.shot, act.commands());
    }

    private static void giveShot(Entity controller, Entity prefab, CommandBuffer commands) {
        CreationDefinition definition = CreationDefinition.of(prefab);
        definition.owner = controller;
        ViewTarget view = new ViewTarget();
        view.shot = commands.create(definition, CameraTargets.class);
        commands.add(controller, view);
    }
}
