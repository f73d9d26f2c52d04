package dev.borough.host.placeholder;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Creation;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.Site;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.Mix;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@link Creation} that one thread is deciding: a definition, as picks and hooks leave it. */
final class Draft implements Creation {
    final CreationDefinition definition = new CreationDefinition();
    final Spot spot;
    final Picker picker;
    final @Nullable Columns poses;

    /** Whether a hook or the sub-objects asked for the pose, so that it may differ from the chunk's. */
    boolean hasPose;

    private final ObjectDefinition pose = new ObjectDefinition();
    private final Parts parts;
    private final Hooks hooks;
    private final Chunk chunk;
    private final Columns definitions;
    private int row;
    private @Nullable Named prefab;
    private @Nullable Named requested;
    private @Nullable Hook<?> running;
    private boolean recording;

    /** A pose that was spoilt before any hook saw it is no hook's fault. */
    private boolean wasFinite;

    Draft(Pass pass, Chunk chunk) {
        this.chunk = chunk;
        parts = pass.parts;
        hooks = pass.hooks;
        spot = new Spot(pass, chunk, parts.poseOf(chunk));
        poses = chunk.find(parts.poseOf(chunk).type);
        picker = new Picker(spot);
        definitions = chunk.get(parts.definition.type);
    }

    /** The prefab that a row's object is made from, or null if there is to be none. */
    @Nullable
    Named decide(int newRow) {
        row = newRow;
        hasPose = false;
        parts.definition.binding.load(definitions.arrays, row, definition);
        if (definition.owner.isNone()) definition.owner = new Entity(parts.ownerAt(chunk.location(row)));
        Named asked = parts.prefabs.prefabOf(definition.prefab);
        if (asked == null || !(definition.owner.isNone() || parts.isLiving(definition.owner))) return null;
        Named placeholder = parts.prefabs.prefabOf(definition.placeholder);
        spot.moveTo(row, placeholder == null ? asked : placeholder, definition.owner.handle());
        if (definition.randomSeed == 0) definition.randomSeed = spot.freshSeed();
        become(asked);
        for (int i = 0; i < hooks.creations.size() && prefab != null; i++) {
            Hook<Consumer<Creation>> hook = hooks.creations.get(i);
            if (hook.covers(prefab) || hook.covers(spot.placeholder())) ask(hook);
        }
        Watch watch = spot.watch();
        if (watch != null) watch.created(spot, prefab);
        return prefab;
    }

    private void become(Named wanted) {
        if (parts.isPlaceholder(wanted)) {
            if (definition.placeholder.isNone()) definition.placeholder = wanted.entity();
            prefab = picker.pick(wanted);
        } else {
            prefab = wanted.isNothing ? null : wanted;
        }
        if (prefab != null) requested = prefab;
    }

    private void ask(Hook<Consumer<Creation>> hook) {
        try {
            running = hook;
            recording = false;
            spot.hook = hook.key;
            hook.code.accept(this);
            hook.returned();
            if (hasPose && wasFinite) Limits.requireFinite(pose);
        } catch (Throwable thrown) {
            throw hook.failure(thrown);
        }
    }

    /** After a veto, the prefab that it would have been. */
    @Override
    public PrefabInfo prefab() {
        return requireNonNull(requested);
    }

    @Override
    public void setPrefab(PrefabInfo other) {
        if (prefab == null) return;
        Named wanted = Limits.requirePrefab(parts.prefabs, other.entity(), "setPrefab");
        tell("changed the prefab to ", wanted);
        become(wanted);
        spot.hook = requireNonNull(running).key;
    }

    @Override
    public CreationDefinition.Source source() {
        return definition.source;
    }

    @Override
    public Site site() {
        return spot;
    }

    @Override
    public ObjectDefinition pose() {
        if (hasPose) return pose;
        hasPose = true;
        parts.pose.binding.load(
                Objects.requireNonNullElse(poses, parts.pose.type.defaults).arrays, isPlaced() ? row : 0, pose);
        wasFinite = Limits.isFinite(pose);
        return pose;
    }

    boolean isPlaced() {
        return poses != null;
    }

    @Override
    public int randomSeed() {
        return definition.randomSeed;
    }

    @Override
    public void setRandomSeed(int seed) {
        definition.randomSeed = seed;
    }

    @Override
    public void veto() {
        if (prefab != null) tell("vetoed the ", prefab);
        prefab = null;
    }

    private void tell(String deed, Named object) {
        Watch watch = spot.watch();
        if (watch != null) watch.note(requireNonNull(running), deed + object);
    }

    @Override
    public Entity entity() {
        return spot.entity();
    }

    /**
     * In a new city, what they create takes its identity from this site, so that it depends on no other. Later, one site
     * can be picked for again and again, so its mod's own count is used.
     */
    @Override
    public CommandBuffer commands() {
        Hook<?> hook = requireNonNull(running);
        Commands commands = hooks.commandsOf(hook.mod);
        if (!recording && hooks.isFurnishing) commands.setOrigin(Mix.of(spot.stableId(), hook.key));
        recording = true;
        return commands;
    }
}
