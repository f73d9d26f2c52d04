package dev.borough.host.link;

/** A lambda's class shows no bytecode, so rewritten code tells its {@link Usage} here as it creates the lambda. */
public final class Bodies {
    private static final ClassValue<String[]> USAGES = new ClassValue<>() {
        @Override
        protected String[] computeValue(Class<?> type) {
            return new String[1];
        }
    };

    private Bodies() {}

    public static void describe(Object body, String usage) {
        String[] known = USAGES.get(body.getClass());
        if (known[0] == null) known[0] = usage;
    }

    public static Usage usageOf(Object body, int parameters) {
        String usage = USAGES.get(body.getClass())[0];
        return usage == null ? Usage.unknown(parameters) : Usage.decode(usage);
    }
}
