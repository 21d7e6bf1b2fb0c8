// Modules that the plugins in build/ make.

declare module "icon:*" {
  const path: string;
  export default path;
}

declare module "virtual:game-icons" {
  const icons: { folder: string; outlines: string[]; pictures: string[] };
  export default icons;
}

declare module "virtual:engine-files" {
  const files: import("./engine/protocol").EngineFiles;
  export default files;
}

declare module "virtual:prebuilt" {
  const fileByRequest: Record<string, string>;
  export default fileByRequest;
}
