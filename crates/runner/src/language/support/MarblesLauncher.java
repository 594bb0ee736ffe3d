import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts a main class whose name is not ASCII. */
class MarblesLauncher {
    public static void main(String[] args) throws Throwable {
        Method main = Class.forName("MAIN_CLASS").getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }
}
