package dev.borough.host.placeholder;

import static java.util.Objects.requireNonNull;

import dev.borough.api.placeholder.Placeholders;
import dev.borough.host.data.Named;
import dev.borough.host.link.Blame;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.link.Polls;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One callback of a mod, with the prefabs that it is limited to. */
final class Hook<T> implements Placeholders.Scope {
    final String mod;
    final T code;

    /** Keys its random numbers. */
    final long key;

    final Blame blame;
    boolean stopped;

    /** Any thread may set it. */
    boolean hasRun;

    final String kind;
    private final Hooks.Registrar registrar;
    private final List<String> tags = new ArrayList<>();
    private @Nullable BitSet scope;

    /** A hook threw, or gave an answer that it may not. */
    static final class Failure extends RuntimeException {
        final Hook<?> hook;
        final ModFault fault;

        private Failure(Hook<?> hook, ModFault fault) {
            super(null, null, false, false);
            this.hook = hook;
            this.fault = fault;
        }
    }

    Hook(Hooks.Registrar registrar, String kind, long key, T code) {
        this.registrar = registrar;
        this.kind = kind;
        this.key = key;
        this.code = requireNonNull(code);
        mod = registrar.mod;
        blame = new Blame(mod);
    }

    boolean covers(Named prefab) {
        return !stopped && (scope == null || scope.get(prefab.index));
    }

    /** Throws if the watchdog has stopped the call that has just returned. */
    void returned() {
        if (!hasRun) hasRun = true;
        Polls.returned(mod);
    }

    Failure failure(Throwable thrown) {
        // One hook can cause another to be called, by asking for the theme or setting a placeholder.
        if (thrown instanceof Failure inner) return inner;
        return new Failure(this, Guard.fault(mod, "in its " + kind + " hook", thrown));
    }

    @Override
    public Hook<T> forPrefabs(String... ids) {
        return widen(Stream.of(ids).flatMap(id -> registrar.prefab(id).stream()));
    }

    @Override
    public Hook<T> forTags(String... more) {
        tags.addAll(List.of(more));
        return widen(Stream.empty());
    }

    /** Tags count only now, since a later mod's code may have added prefabs or tags. */
    void seal() {
        tags.stream()
                .flatMap(registrar::tagged)
                .forEach(prefab -> requireNonNull(scope).set(prefab.index));
    }

    private Hook<T> widen(Stream<Named> prefabs) {
        registrar.requireSetUp.run();
        if (scope == null) scope = new BitSet();
        prefabs.mapToInt(prefab -> prefab.index).forEach(scope::set);
        return this;
    }
}
