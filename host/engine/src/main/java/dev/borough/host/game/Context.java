package dev.borough.host.game;

import dev.borough.api.ModContext;
import dev.borough.api.Overlays;
import dev.borough.api.Settings;
import dev.borough.api.action.Actions;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.ecs.Systems;
import dev.borough.api.ghost.Ghosts;
import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.PrefabEditor;
import dev.borough.api.save.Saves;
import dev.borough.host.data.Editor;
import dev.borough.host.ecs.Roll;
import dev.borough.host.mods.Candidate;
import java.util.function.Function;

/** The {@link ModContext} of one mod in one city. */
final class Context implements ModContext {
    final ModSettings settings;

    private final Candidate mod;
    private final Session session;
    private final Systems systems;
    private final Saves saves;
    private final Actions actions;
    private final Placeholders placeholders;
    private final PrefabEditor prefabs;

    Context(Candidate mod, Session session, Roll roll) {
        this.mod = mod;
        this.session = session;
        settings = new ModSettings(
                id(),
                session.roster.choices.settings(id()),
                session.world.clock.settings,
                session.changedSettings,
                this::requireSetUp);
        systems = roll.forMod(id(), session.roster.usesPostUpdate(mod), this::requireSetUp);
        saves = roll.savesFor(systems);
        actions = session.rulebook.forMod(id(), roll, systems);
        placeholders = session.furnisher.forMod(id(), this::isLoaded, this::requireSetUp);
        prefabs = new Editor(id(), session.prefabs, session.content.data, this::requireSetUp);
    }

    private void requireSetUp() {
        if (session.settingUp != mod)
            throw new IllegalStateException("mod " + id() + " can register only during its own setUp");
    }

    @Override
    public String id() {
        return mod.id();
    }

    @Override
    public boolean isLoaded(String other) {
        return session.roster.isLoaded(other);
    }

    @Override
    public Systems systems() {
        return systems;
    }

    @Override
    public Placeholders placeholders() {
        return placeholders;
    }

    @Override
    public PrefabEditor prefabs() {
        return prefabs;
    }

    @Override
    public Actions actions() {
        return actions;
    }

    @Override
    public Overlays overlays() {
        return (name, component, field, min, max, ramp) -> {
            requireSetUp();
            Overlay overlay = Overlay.of(id(), name, session.content.registry.typeOf(component), field, min, max, ramp);
            if (session.overlays.putIfAbsent(overlay.id(), overlay) != null)
                throw new IllegalArgumentException("there are two overlays named " + overlay.id());
        };
    }

    @Override
    public Ghosts ghosts() {
        return session.ghostHooks.forMod(id(), prefabs, this::requireSetUp);
    }

    @Override
    public Saves saves() {
        return saves;
    }

    @Override
    public Settings settings() {
        return settings.view(false);
    }

    @Override
    public <T> void provide(Class<T> service, Function<SystemSetup, ? extends T> factory) {
        requireSetUp();
        session.world.services.add(id(), service, factory);
    }

    @Override
    public byte[] resource(String path) {
        return mod.asset(path);
    }

    @Override
    public void log(String message) {
        session.plugins.logOf(mod).write(message);
    }
}
