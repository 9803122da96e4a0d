import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import { render } from "preact";

const root = document.getElementById("app");
if (root) render(<h1>Tablemate</h1>, root);
