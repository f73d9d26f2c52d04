package dev.borough.bench.small;

import dev.borough.api.ModContext;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.SystemSetup;
import java.lang.reflect.Proxy;
import org.pf4j.Plugin;

/** The same mod as a stock PF4J plugin. It runs the same set-up, against a host that does nothing. */
public final class SmallPlugin extends Plugin {
    @Override
    public void start() {
        new SmallMod().setUp(idle(ModContext.class));
    }

    /** Whatever it is asked for is idle too. It makes a system when it is given a factory. */
    private static <T> T idle(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (arguments != null && arguments[arguments.length - 1] instanceof GameSystem.Factory factory)
                        factory.create(idle(SystemSetup.class));
                    return idle(method.getReturnType());
                }));
    }
}
