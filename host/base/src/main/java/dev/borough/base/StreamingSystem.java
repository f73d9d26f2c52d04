package dev.borough.base;

import dev.borough.api.action.ActionHandler;
import dev.borough.api.base.BaseActions;
import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Query3;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.PossessedBy;
import dev.borough.api.save.LoadDistance;
import dev.borough.api.save.RequestSceneLoaded;
import dev.borough.api.save.Scene;
import dev.borough.api.save.SceneSection;
import dev.borough.api.save.Viewpoint;
import java.util.ArrayList;
import java.util.List;

/** Asks for the sections that are near a viewpoint or a possessed pawn, when the player has asked for streaming. */
final class StreamingSystem implements GameSystem {
    /** A section stays until it is this much further off than where it loads, so that one at the edge does not flicker. */
    private static final float SLACK = 1.25f;

    private static final LoadDistance USUAL = new LoadDistance();

    private final Query1<Scene> scenes;
    private final BufferLookup<Viewpoint> viewpoints;
    private final Query1<Transform> pawns;
    private final Query3<SceneSection, LoadDistance, RequestSceneLoaded> sections;

    StreamingSystem(SystemSetup setup) {
        scenes = setup.query().read(Scene.class).build();
        viewpoints = setup.readBuffer(Viewpoint.class);
        pawns = setup.query().read(Transform.class).withAll(PossessedBy.class).build();
        sections = setup.query()
                .read(SceneSection.class)
                .optional(LoadDistance.class)
                .optional(RequestSceneLoaded.class)
                .build();
    }

    @Override
    public void update(Frame frame) {
        scenes.forEach((entity, scene) -> {
            if (scene.streams) stream(viewpoints.of(entity), frame.commands());
        });
    }

    private void stream(Buffer<Viewpoint> from, CommandBuffer commands) {
        List<Transform> places = new ArrayList<>();
        from.forEach(viewpoint -> places.add(Transform.at(viewpoint.x, 0, viewpoint.z)));
        pawns.forEach(at -> places.add(at));
        sections.forEach((entity, section, distance, request) -> {
            float nearest = Float.POSITIVE_INFINITY;
            for (int i = 0; i < places.size(); i++)
                nearest = Math.min(nearest, section.distanceTo(places.get(i).x, places.get(i).z));
            float reach = (distance == null ? USUAL : distance).metres;
            if (request == null && nearest <= reach) commands.add(entity, RequestSceneLoaded.class);
            if (request != null && nearest > SLACK * reach && section.index > 0)
                commands.remove(entity, RequestSceneLoaded.class);
        });
    }

    /** Each player has the viewpoint at their number, less one. */
    static ActionHandler<BaseActions.LookAt> lookingAt(SystemSetup setup) {
        Query0 scenes = setup.query().withAll(Scene.class, Viewpoint.class).build();
        BufferLookup<Viewpoint> viewpoints = setup.readBuffer(Viewpoint.class);
        return (look, act) -> scenes.forEach(scene -> {
            Viewpoint wanted = new Viewpoint();
            wanted.x = look.x;
            wanted.z = look.z;
            Buffer<Viewpoint> old = viewpoints.of(scene);
            act.commands().remove(scene, Viewpoint.class);
            for (int i = 0; i < Math.max(old.size(), act.player()); i++)
                act.commands().append(scene, i < old.size() && i != act.player() - 1 ? old.get(i) : wanted);
        });
    }
}
