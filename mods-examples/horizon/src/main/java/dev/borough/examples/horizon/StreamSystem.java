package dev.borough.examples.horizon;

import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Query3;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.save.RequestSceneLoaded;
import dev.borough.api.save.Scene;
import dev.borough.api.save.SceneSection;
import dev.borough.api.save.Viewpoint;
import dev.borough.examples.horizon.HorizonMod.LoadRadius;

/** Wants each section that has a viewpoint within its radius, which it can read whether or not the section is loaded. */
final class StreamSystem implements GameSystem {
    private final Query1<Scene> scenes;
    private final BufferLookup<Viewpoint> viewpoints;
    private final Query3<SceneSection, LoadRadius, RequestSceneLoaded> sections;

    StreamSystem(SystemSetup setup) {
        scenes = setup.query().read(Scene.class).build();
        viewpoints = setup.readBuffer(Viewpoint.class);
        sections = setup.query()
                .read(SceneSection.class)
                .read(LoadRadius.class)
                .optional(RequestSceneLoaded.class)
                .build();
    }

    @Override
    public void update(Frame frame) {
        scenes.forEach((root, scene) -> {
            if (!scene.streams) return;
            sections.forEach((entity, section, radius, request) -> {
                boolean isNear = false;
                for (Viewpoint at : viewpoints.of(root)) isNear |= section.distanceTo(at.x, at.z) <= radius.metres;
                if (isNear && request == null) frame.commands().add(entity, RequestSceneLoaded.class);
                if (!isNear && request != null) frame.commands().remove(entity, RequestSceneLoaded.class);
            });
        });
    }
}
