package dev.borough.host.placeholder;

import static java.util.Objects.requireNonNull;

import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.Site;
import dev.borough.host.data.Named;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;

/** Calls one weight hook for the candidates at a site. */
interface Scale {
    /** In place of a weight: the candidate is not eligible here, and no hook is asked about it. */
    int INELIGIBLE = -1;

    /** @param covered which of the prefabs the hook is for */
    void weigh(Site site, Named[] prefabs, int[] covered, int[] weights);

    /** Each hook gets its own copy of the loop's class, so the call inside has one receiver and is inlined. */
    static Scale of(Placeholders.WeightHook hook) {
        try (InputStream bytes = requireNonNull(Scale.class.getResourceAsStream("ScaleLoop.class"))) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClass(bytes.readAllBytes(), true)
                    .lookupClass();
            return (Scale) copy.getDeclaredConstructors()[0].newInstance(requireNonNull(hook));
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
