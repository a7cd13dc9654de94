const files = import.meta.glob<string>(
  ['/node_modules/zod/index.d.ts', '/node_modules/zod/v4/{classic,core}/*.d.ts'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
    exhaustive: true,
  },
);

export default Object.entries(files).map(([path, content]) => ({
  filePath: `file://${path}`,
  content,
}));
