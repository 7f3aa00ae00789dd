package kept;

public class Helper {}
