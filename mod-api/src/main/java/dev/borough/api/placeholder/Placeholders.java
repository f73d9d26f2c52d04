package dev.borough.api.placeholder;

import dev.borough.api.ecs.Lookups;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Hooks into the choice and creation of objects.
 *
 * <p>Hooks run in load order, each seeing the last one's result. Different sites are decided at the same time, so a hook
 * must not change objects that it captures. The lookups declared here work inside this mod's hooks. If a hook throws
 * while a new city is being made, the city is made again without the mod.
 */
public interface Placeholders extends Lookups {
    /** Changes the weight of each eligible variation at a site. */
    Scope adjustWeight(WeightHook hook);

    /** Gives sites another theme. */
    Scope themeAt(ThemeHook hook);

    /** Decides a condition that this mod's data declares. A condition that nothing decides never holds. */
    void condition(String name, Predicate<Site> holds);

    /** Sees every object before it is made. */
    Scope onCreation(Consumer<Creation> hook);

    /** Weighs one variation at one site. */
    @FunctionalInterface
    interface WeightHook {
        /** Returns a weight from 0 to {@link SpawnableObjectData#MAX_PROBABILITY}. Any other fails the mod. */
        int adjust(Site site, PrefabInfo variation, int weight);
    }

    /** Chooses the theme at one site. */
    @FunctionalInterface
    interface ThemeHook {
        /** Returns the id of a theme; {@code site.theme()} leaves it as it is. */
        String themeAt(Site site);
    }

    /**
     * Limits a hook, so that other placeholders pay nothing for it. It then runs where the placeholder is among those
     * chosen, or the variation being weighed, or the prefab being created. Several calls add up.
     */
    interface Scope {
        /** Ids of an absent mod are ignored. Any other unknown id is an error. */
        Scope forPrefabs(String... ids);

        Scope forTags(String... tags);
    }
}
