import { Dialog, DialogPanel } from '@headlessui/react';

export const Host = ({ report, children }) => (
  <Dialog open onClose={() => report('close')}>
    <DialogPanel className="middle">{children}</DialogPanel>
  </Dialog>
);
