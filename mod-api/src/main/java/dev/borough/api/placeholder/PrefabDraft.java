package dev.borough.api.placeholder;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A prefab during set-up. Each change counts as a data file's patch does, by the line that made it: it can conflict with
 * another mod's, and {@code borough explain} shows it. One that a data file could not make fails the mod.
 */
public interface PrefabDraft {
    PrefabInfo info();

    int probability();

    /** A copy of a component that is no buffer. */
    <T> Optional<T> get(Class<T> component);

    PrefabDraft setName(String name);

    PrefabDraft setProbability(int weight);

    PrefabDraft addTag(String tag);

    /** Makes it a placeholder, if it is none. */
    PrefabDraft addVariation(String id);

    PrefabDraft removeVariation(String id);

    /** Adds a group of themes and conditions, of which one must hold. */
    PrefabDraft addRequirement(String... anyOf);

    PrefabDraft addSubObject(String id, Transform relative);

    /** Changes a component, first adding it with its defaults if it is absent. */
    <T> PrefabDraft update(Class<T> component, Consumer<T> change);

    /** Gives it a buffer with these elements, in place of any that it has. */
    <T> PrefabDraft setBuffer(Class<T> element, List<T> elements);

    PrefabDraft remove(Class<?> component);
}
