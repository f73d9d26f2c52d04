package dev.borough.host.scene.section;

import dev.borough.api.ecs.Entity;
import dev.borough.api.save.RequestSceneLoaded;
import dev.borough.api.save.ResolvedSectionEntity;
import dev.borough.api.save.Scene;
import dev.borough.api.save.SceneSection;
import dev.borough.api.save.Viewpoint;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.access.Extent;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import java.util.List;
import java.util.Optional;

/** The meta entities, through which mods see the scene and its sections. */
public final class Metas {
    private final EntityWorld world;
    private final Sections sections;
    private final Filter all;
    private final Filter scene;
    private final Column<RequestSceneLoaded> requests;
    private final ComponentType tag;
    private long seen = -1;

    public Metas(EntityWorld world, Sections sections) {
        this.world = world;
        this.sections = sections;
        all = Filter.of(world.storage, List.of(SectionTag.class), List.of());
        scene = Filter.of(world.storage, List.of(SectionTag.class, Scene.class), List.of());
        requests = new Column<>(world.storage, RequestSceneLoaded.class);
        tag = world.storage.registry.typeOf(SectionTag.class);
    }

    /** Cuts a map that has just been read into sections, and makes their entities. */
    public void resolve(float sectionSize) {
        sections.cut(sectionSize);
        Extent extent = extent();
        world.apply(commands -> {
            Entity root = commands.createAs(Mix.of("scene"), SectionTag.class, Scene.class);
            commands.append(root, viewpoint((extent.minX + extent.maxX) / 2, (extent.minZ + extent.maxZ) / 2));
            for (Section section : sections.all) {
                ResolvedSectionEntity resolved = new ResolvedSectionEntity();
                resolved.section = commands.createAs(
                        Mix.of(Mix.of("section"), section.index),
                        SectionTag.class,
                        viewOf(section),
                        RequestSceneLoaded.class);
                commands.append(root, resolved);
            }
        });
        List<ResolvedSectionEntity> made = world.buffer(scene().orElseThrow(), ResolvedSectionEntity.class);
        sections.all.forEach(section -> section.meta = made.get(section.index).section);
        showScene();
    }

    private Extent extent() {
        return Extent.of(world.storage, world.city());
    }

    private Optional<Entity> scene() {
        return scene.chunks().stream().findFirst().map(chunk -> world.storage.entity(chunk, 0));
    }

    private static Viewpoint viewpoint(float x, float z) {
        Viewpoint viewpoint = new Viewpoint();
        viewpoint.x = x;
        viewpoint.z = z;
        return viewpoint;
    }

    /** Makes this the only viewpoint. */
    public void lookAt(float x, float z) {
        scene().ifPresent(root -> world.apply(commands -> {
            commands.add(
                    root,
                    world.storage.registry.typeOf(Viewpoint.class),
                    world.storage.registry.typeOf(Viewpoint.class).defaults,
                    0,
                    true);
            commands.append(root, viewpoint(x, z));
        }));
    }

    void showScene() {
        Scene view = new Scene();
        view.streams = sections.streams;
        view.sectionSize = sections.size;
        scene().ifPresent(root -> world.add(root, view));
    }

    private SceneSection viewOf(Section section) {
        SceneSection view = new SceneSection();
        view.index = section.index;
        view.entities = section.entities;
        view.state = section.state;
        Extent extent = section.index == 0 ? extent() : null;
        view.minX = extent != null ? extent.minX : section.cellX * sections.size;
        view.minZ = extent != null ? extent.minZ : section.cellZ * sections.size;
        view.maxX = extent != null ? extent.maxX : view.minX + sections.size;
        view.maxZ = extent != null ? extent.maxZ : view.minZ + sections.size;
        return view;
    }

    void show(List<Section> changed) {
        if (!changed.isEmpty())
            world.apply(commands -> changed.forEach(section -> commands.add(section.meta, viewOf(section))));
    }

    boolean isWanted(Section section) {
        return section.index == 0 || requests.has(section.meta);
    }

    /** Asks for every section, or for none but section 0. */
    void request(boolean every) {
        world.apply(commands -> sections.all.forEach(section -> {
            if (every || section.index == 0) commands.add(section.meta, RequestSceneLoaded.class);
            else commands.remove(section.meta, RequestSceneLoaded.class);
        }));
    }

    /** Whether a request may have come or gone since this was last asked. It makes no garbage. */
    boolean haveChanged() {
        long since = seen;
        seen = world.storage.version();
        List<Filter.Match> matches = all.matches();
        for (int m = 0; m < matches.size(); m++) {
            Archetype archetype = matches.get(m).archetype;
            for (int c = 0; c < archetype.chunkCount(); c++) {
                if (archetype.chunk(c).get(tag).version > since) return true;
            }
        }
        return false;
    }
}
